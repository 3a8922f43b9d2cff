/* The player's car and how it drives. */
#pragma once

#include "common/play.h"
#include "race/course.h"
#include "race/handling.h"

#define CAR_HALF_LENGTH_M 2.2f
#define CAR_HALF_WIDTH_M 0.95f

enum { CRASH_TICKS = 2 * TICKS_PER_SECOND };

typedef struct {
    Along along;
    float side_m;
} Place;

static inline Place place_between(Place from, Place to, float t)
{
    return (Place){along_plus(from.along, along_gap(to.along, from.along) * t),
                   lerp(from.side_m, to.side_m, t)};
}

typedef struct {
    Place place;
    float speed; /* m/s */
    float steer; /* The wheel, which follows the input */
    float pull;  /* The engine, which follows the throttle */
    float drift; /* m/s to the right, from a bend or a knock */
    float yaw;   /* Radians by which the nose points right of the road */
    float skid;  /* 0 to 1 */
    float rough; /* 0 to 1: off the road, by speed */
    int scrape;  /* The side on which it touches something: -1, 0 or 1 */
    bool braking;
    int crash_ticks; /* Counts down while it crashes */
} Car;

void car_drive(Car *car, const Course *course, const Handling *handling, Input input);

/* The speed at which `lock` of the steering just holds a bend. */
float car_corner_speed(const Handling *handling, float curvature, float lock);

/* How far a place is from the middle of the nearest road, to the right. */
float car_off_centre(const Course *course, Place place);
