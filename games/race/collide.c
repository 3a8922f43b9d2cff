#include "race/collide.h"

#define GLANCING_M 0.55f /* A hit that overlaps no more than this is a scrape */
#define SHUNT_SHARE 0.7f /* Of the speed of a car that is run into */

/* m/s2 while in touch */
#define VEHICLE_SCRAPE_DRAG 10.0f
#define WALL_SCRAPE_DRAG 22.0f

/* `away` is the side to which the car is pushed. */
static Hit scrape(Car *car, float overlap_m, float away, float drag)
{
    car->place.side_m += away * overlap_m;
    car->drift = away * max_float(away * car->drift, 2.5f);
    if (car->speed > 15)
        car->speed -= drag * TICK_S;
    car->scrape = away > 0 ? -1 : 1;
    return HIT_SCRAPE;
}

/* Judged by the closing speed before any is lost. */
static Hit strike(Car *car, float closing, float speed_after, const Handling *handling)
{
    car->speed = min_float(car->speed, speed_after);
    if (car->crash_ticks > 0 || closing < 5)
        return HIT_NONE;
    car->pull = 0;
    if (closing < handling->crash_speed)
        return HIT_BUMP;
    car->crash_ticks = CRASH_TICKS;
    return HIT_CRASH;
}

static Hit hit_vehicle(Car *car, Place before, Vehicle *vehicle, const Course *course,
                       const Handling *handling)
{
    float reach_m = CAR_HALF_LENGTH_M + vehicle_half_length(vehicle);
    float gap_m = along_gap(vehicle->place.along, car->place.along);
    if (abs_float(gap_m) >= reach_m)
        return HIT_NONE;
    float aside_m = car->place.side_m - vehicle_place(vehicle, vehicle->place, course).side_m;
    float overlap_m = 2 * CAR_HALF_WIDTH_M - abs_float(aside_m);
    if (overlap_m <= 0)
        return HIT_NONE;
    bool was_beside = abs_float(along_gap(vehicle->before.along, before.along)) < reach_m - 0.05f;
    if (overlap_m < GLANCING_M || was_beside)
        return scrape(car, overlap_m, aside_m < 0 ? -1 : 1, VEHICLE_SCRAPE_DRAG);
    if (gap_m < 0) {
        vehicle->place.along = along_plus(car->place.along, -reach_m);
        vehicle->speed = min_float(vehicle->speed, car->speed);
        return HIT_NONE;
    }
    car->place.along = along_plus(vehicle->place.along, -reach_m);
    return strike(car, car->speed - vehicle->speed, SHUNT_SHARE * vehicle->speed, handling);
}

static bool is_glancing(const Car *car, Place before, float overlap_m)
{
    return overlap_m < GLANCING_M + abs_float(car->place.side_m - before.side_m);
}

/* Something fixed, which the car overlaps by `overlap_m` and can clear by moving `away`. Met head
 * on, it stops the car, which then works its way round: two buttons have no reverse. */
static Hit hit_fixture(Car *car, Place before, float overlap_m, float away,
                       const Handling *handling)
{
    if (overlap_m <= 0)
        return HIT_NONE;
    if (is_glancing(car, before, overlap_m))
        return scrape(car, overlap_m, away, WALL_SCRAPE_DRAG);
    car->place = (Place){before.along, before.side_m + away * 6 * TICK_S};
    return strike(car, car->speed, 4, handling);
}

static Hit worse(Hit a, Hit b)
{
    return a > b ? a : b;
}

/* A car that it stops goes round on the side `road_side`, as the other may have a wall too close to
 * pass. With 0, it takes the nearer side. */
static Hit hit_post(Car *car, Place before, float at_m, float half_width_m, float road_side,
                    const Handling *handling)
{
    float aside_m = car->place.side_m - at_m, away = aside_m < 0 ? -1 : 1;
    float overlap_m = half_width_m + CAR_HALF_WIDTH_M - abs_float(aside_m);
    if (road_side != 0 && !is_glancing(car, before, overlap_m))
        away = road_side;
    return hit_fixture(car, before, overlap_m, away, handling);
}

static Hit hit_segment(Car *car, Place before, const Course *course, Along start,
                       const Handling *handling)
{
    const Segment *segment = course_segment(course, start);
    bool at_props = along_gap(start, car->place.along) > -CAR_HALF_LENGTH_M;
    int side = car->place.side_m >= 0;
    float out = side ? 1 : -1;
    const Verge *verge = &segment->verges[side];
    Hit hit = HIT_NONE;
    if (segment->tunnel || verge->lot.length) {
        float wall_m = segment->tunnel ? TUNNEL_HALF_M : (float)verge->lot.out_m;
        hit = hit_fixture(car, before, out * car->place.side_m + CAR_HALF_WIDTH_M - wall_m, -out,
                          handling);
    }
    if (at_props && prop_half_width(verge->near) > 0)
        hit = worse(hit, hit_post(car, before, course_prop_side(course, segment, side, verge->near),
                                  prop_half_width(verge->near), -out, handling));
    if (at_props && segment->mark == MARK_FORK)
        hit = worse(hit, hit_post(car, before, course_way(course, 0, segment->spread_m),
                                  FORK_SIGN_HALF_M, 0, handling));
    else if (at_props && segment->mark != MARK_NONE && !segment->tunnel)
        hit = worse(hit, hit_post(car, before, out * GANTRY_HALF_M, 0.3f, -out, handling));
    return hit;
}

Hit collide(Car *car, Place before, Traffic *traffic, const Course *course,
            const Handling *handling)
{
    Hit hit = HIT_NONE;
    for (int i = 0; i < traffic->count; i++)
        hit = worse(hit, hit_vehicle(car, before, &traffic->vehicles[i], course, handling));
    Along tail = along_segment_start(along_plus(car->place.along, -CAR_HALF_LENGTH_M));
    Along nose = along_segment_start(along_plus(car->place.along, CAR_HALF_LENGTH_M));
    hit = worse(hit, hit_segment(car, before, course, nose, handling));
    return tail == nose ? hit : worse(hit, hit_segment(car, before, course, tail, handling));
}
