/* A driver that has only a player's controls. It keeps no state: it picks a lane afresh each tick,
 * and leans towards the one that it is nearest. */
#include "race/race.h"

enum { LOOK_SEGMENTS = 30 };
#define LOCK_IN_BENDS 1.0f

typedef struct {
    float speed;     /* The fastest from which every bend in sight can be taken */
    float curvature; /* Of the next few seconds, to find the inside */
} Reading;

static Reading read_road(const Race *race)
{
    const Handling *handling = &race->handling;
    Reading reading = {2 * handling->top_speed, 0};
    float tightest = 0;
    for (int i = 0; i < LOOK_SEGMENTS; i++) {
        const Segment *segment =
            course_segment(&race->course, race->car.place.along + (Along)i * ALONG_SEGMENT);
        float curvature = course_curvature(&race->course, segment);
        reading.curvature +=
            curvature * (float)(LOOK_SEGMENTS - i) * (2.0f / (LOOK_SEGMENTS * LOOK_SEGMENTS));
        if (abs_float(curvature) > tightest) {
            tightest = abs_float(curvature);
            float corner = car_corner_speed(handling, curvature, LOCK_IN_BENDS);
            float slowing = 1.4f * handling->braking * (float)(i * SEGMENT_M);
            reading.speed = min_float(reading.speed, square_root(corner * corner + slowing));
        }
    }
    return reading;
}

static float way_middle(const Race *race)
{
    const Course *course = &race->course;
    int liked = hash_add(race->setup.seed, race->stage) % 2 ? 1 : -1;
    float spread_m = course_spread(course, along_plus(race->car.place.along, 15));
    if (spread_m > LANE_M)
        liked = race->car.place.side_m < 0 ? -1 : 1;
    return course_way(course, course->branch ? course->branch : liked, spread_m);
}

/* The side to head for: the lane that stays open longest, if the way to it is clear. */
static float pick_line(const Race *race, const Body *bodies, const Body *self, Reading reading)
{
    int count = race->traffic.count;
    float side_m = race->car.place.side_m, middle_m = way_middle(race);
    float best_m = clamp_float(side_m, middle_m - LANE_M, middle_m + LANE_M), best = -1000;
    for (int lane = -1; lane <= 1; lane++) {
        float line_m = middle_m + (float)lane * LANE_M, move_m = line_m - side_m;
        float left_m = line_m - CAR_HALF_WIDTH_M, right_m = line_m + CAR_HALF_WIDTH_M;
        /* The strip that it would cross, apart from where it is already. */
        if (abs_float(move_m) > 1.6f &&
            !bodies_leave_room(bodies, count, self, min_float(left_m, self->right_m + 0.6f),
                               max_float(right_m, self->left_m - 0.6f), 0.12f * abs_float(move_m)))
            continue;
        float open = min_float(bodies_safe_speed(bodies, count, self, left_m, right_m, 9),
                               race->handling.top_speed + 8);
        float worth = open + reading.curvature * (float)lane * 1100 - 0.45f * abs_float(move_m);
        if (worth > best) {
            best = worth;
            best_m = line_m;
        }
    }
    return best_m;
}

Input race_autopilot(const Race *race)
{
    const Car *car = &race->car;
    const Handling *handling = &race->handling;
    Body bodies[TRAFFIC_MOST], self = body_of_car(car);
    traffic_bodies(&race->traffic, &race->course, bodies);
    Reading reading = read_road(race);

    float move_m = pick_line(race, bodies, &self, reading) - car->place.side_m;
    float steer = (3.6f * move_m - car->drift) / handling->steer_speed;

    float limit =
        min_float(reading.speed, bodies_safe_speed(bodies, race->traffic.count, &self, self.left_m,
                                                   self.right_m, 0.75f * handling->braking) +
                                     2);
    float off_centre = car_off_centre(&race->course, car->place);
    bool running_wide = abs_float(off_centre) > ROAD_HALF_M - 1 && off_centre * car->drift > 0 &&
                        abs_float(car->drift) > 0.9f * handling->steer_speed;
    float brake = running_wide ? 1 : clamp_float((car->speed - limit) / 2, 0, 1);
    return (Input){clamp_float(steer, -1, 1), car->speed < limit ? 1 : 0, brake};
}
