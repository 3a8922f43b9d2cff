#include "race/nearby.h"

#define NEARBY_BEHIND_M 60.0f
#define NEARBY_AHEAD_M 400.0f
/* Others expect a driver to carry on sideways for this long. */
#define SIDE_FORESIGHT_TICKS 15.0f

_Static_assert((int)MOST_BODIES == (int)RACE_MOST_CARS, "a body for each car");

/* In a race of stages, what belongs to the other player matters only where the two roads are one,
 * and where this one is laid. */
static bool is_on_road(const Race *race, const RacePlayer *player, const RacePlayer *owner,
                       Along along)
{
    return owner == player || race_has_laps(race) ||
           (parting_shares(&race->parting, along) && course_is_laid(&player->course, along));
}

/* From the middle of a way of a fork, or of both with a branch of 0, to the player's measure. */
static float shift_from(const Course *course, int branch, Along along)
{
    return course->stage_count == COURSE_LAPS
               ? 0
               : course_way(course, branch, course_spread(course, along));
}

static void driver_body(const Course *course, const Driver *driver, int index, int branch,
                        Body *body)
{
    const Car *car = &driver->car;
    float side_m = car->place.side_m + shift_from(course, branch, car->place.along);
    *body = (Body){
        .along = car->place.along,
        .along_before = driver->before.along,
        .side_m = side_m,
        .side_before_m = driver->before.side_m + shift_from(course, branch, driver->before.along),
        .goal_m = side_m + (car->place.side_m - driver->before.side_m) * SIDE_FORESIGHT_TICKS,
        .half_length_m = CAR_HALF_LENGTH_M,
        .speed = car->speed,
        .driver = (int8_t)index};
}

void race_bodies(const Race *race, const RacePlayer *player, Bodies *bodies)
{
    const Course *course = &player->course;
    bodies->course = course;
    bodies->count = 0;
    for (int i = 0; i < race->driver_count; i++) {
        const Driver *driver = race_driver(race, i);
        const RacePlayer *owner = i < race->player_count ? race_player(race, i) : player;
        if (is_on_road(race, player, owner, driver->car.place.along))
            driver_body(course, driver, i, owner->course.branch, &bodies->at[bodies->count++]);
    }
    for (int i = 0; i < race->traffic.count; i++) {
        const Vehicle *vehicle = &race->traffic.vehicles[i];
        if (vehicle->in_use &&
            is_on_road(race, player, race_player(race, vehicle->owner), vehicle->place.along))
            vehicle_body(vehicle, i, course, &bodies->at[bodies->count++]);
    }
}

static void describe(const Race *race, const Body *body, NearbyCar *car)
{
    if (body->driver == NO_DRIVER) {
        const Vehicle *vehicle = &race->traffic.vehicles[body->vehicle];
        car->yaw = (vehicle->place.side_m - vehicle->before.side_m) * 0.6f;
        car->kind = vehicle->kind;
        car->paint = vehicle->paint;
        car->braking = vehicle->braking;
        return;
    }
    const Driver *driver = race_driver(race, body->driver);
    car->yaw = driver->car.yaw;
    car->skid = driver->car.skid;
    car->crash_ticks = driver->car.crash_ticks;
    car->kind = VEHICLE_RIVAL;
    car->model = driver->choice.model;
    car->paint = driver->choice.paint;
    car->braking = driver->car.braking;
    car->boosting = driver->car.boost_ticks > 0;
}

int race_nearby(const Race *race, const RacePlayer *player, float blend,
                NearbyCar cars[RACE_MOST_CARS])
{
    Bodies bodies;
    race_bodies(race, player, &bodies);
    Along own = player->driver.car.place.along;
    int count = 0;
    for (const Body *body = bodies.at; body != bodies.at + bodies.count; body++) {
        float gap_m = bodies_gap(&bodies, body, own);
        bool is_own =
            body->driver != NO_DRIVER && race_driver(race, body->driver) == &player->driver;
        if (is_own || gap_m < -NEARBY_BEHIND_M || gap_m > NEARBY_AHEAD_M)
            continue;
        float to_come_m = along_gap(body->along, body->along_before) * (1 - blend);
        cars[count] = (NearbyCar){.place = {along_plus(own, gap_m - to_come_m),
                                            lerp(body->side_before_m, body->side_m, blend)},
                                  .half_length_m = body->half_length_m,
                                  .speed = body->speed,
                                  .driver = body->driver};
        describe(race, body, &cars[count++]);
    }
    return count;
}
