/* One car on an empty piece of road, for tests of a single rule. */
#pragma once

#include "tests/race/alone.h"

static Race race;
static const Input FLAT_OUT = {.throttle = 1};
static const float TOP = 68;

/* A kilometre of the piece, with the car moving at `speed`. Nothing stands beside it for 400 m. */
static inline void start_straight(TrackPiece piece, float side_m, float speed)
{
    static TrackPlan plan;
    piece.length_m = 1000;
    plan = (TrackPlan){.piece_count = 2, .pieces = {piece, {.length_m = 100}}};
    race_start(&race, &(RaceSetup){.mode = RACE_TIME_TRIAL, .plan = &plan});
    for (int i = 0; i < COURSE_RING; i++) {
        Segment *segment = &race.first.course.ring[i];
        segment->verges[0] = segment->verges[1] = (Verge){.near.kind = PROP_NONE};
        segment->mark = MARK_NONE;
    }
    Car *car = &race.first.driver.car;
    car->place.side_m = side_m;
    car->speed = speed;
    car->pull = 1;
}

/* A van that keeps its lane and its speed. */
static inline void add_vehicle(float ahead_m, int lane, float speed)
{
    Place place = {along_plus(race.first.driver.car.place.along, ahead_m), (float)lane * LANE_M};
    race.traffic.vehicles[race.traffic.count++] = (Vehicle){
        place, place, speed, speed, INT16_MAX, (int8_t)lane, .kind = VEHICLE_VAN, .in_use = true};
}
