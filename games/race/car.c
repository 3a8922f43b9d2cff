#include "race/car.h"

#define FARTHEST_OUT_M 19.0f
#define FULL_STEER_SPEED 22.0f /* m/s: below it, the wheel moves the car less */
#define SLIDE_FROM 7.0f        /* m/s of drift at which the tyres let go */

float car_corner_speed(const Handling *handling, float curvature, float lock)
{
    float push = max_float(handling->bend_push * abs_float(curvature), 1e-5f);
    return square_root(lock * handling->steer_speed / push);
}

float car_off_centre(const Course *course, Place place)
{
    int branch = course->branch ? course->branch : place.side_m < 0 ? -1 : 1;
    return place.side_m - course_way(course, branch, course_spread(course, place.along));
}

/* The wreck slides to a halt and is put back on the road. */
static void tumble(Car *car, const Course *course)
{
    float off_centre = car_off_centre(course, car->place);
    float astray = off_centre - clamp_float(off_centre, -LANE_M, LANE_M);
    *car = (Car){.place = {along_plus(car->place.along, car->speed * TICK_S),
                           car->place.side_m - astray * 0.045f},
                 .speed = car->speed * 0.985f,
                 .yaw = car->yaw * 0.9f,
                 .crash_ticks = car->crash_ticks - 1};
}

static float acceleration(const Car *car, const Handling *handling, Input input, float slope)
{
    /* The engine's pull and the air's drag balance at top speed. */
    float share = car->speed / handling->top_speed;
    float gain = car->pull * handling->acceleration * (1 - share * share);
    gain -= (1 - car->pull) * handling->drag * car->speed;
    gain -= input.brake * handling->braking + slope * handling->slope_pull;
    if (abs_float(car->drift) > SLIDE_FROM)
        gain -= handling->drift_drag * (abs_float(car->drift) - SLIDE_FROM);
    if (car->rough > 0 && car->speed > handling->off_road_speed)
        gain -= handling->off_road_drag;
    return gain;
}

void car_drive(Car *car, const Course *course, const Handling *handling, Input input)
{
    if (car->crash_ticks > 0) {
        tumble(car, course);
        return;
    }
    const Segment *segment = course_segment(course, car->place.along);
    float curvature = course_curvature(course, segment);
    float off_centre = car_off_centre(course, car->place);
    bool off_road = abs_float(off_centre) > ROAD_HALF_M + KERB_M / 2 && !segment->tunnel;
    float moving = min_float(car->speed * (1 / FULL_STEER_SPEED), 1);

    car->braking = input.brake > 0.1f;
    car->rough = off_road ? max_float(moving, 0.01f) : 0;
    car->steer = steer_follow(car->steer, input.steer, handling->steer_rate);
    car->pull = approach(car->pull, input.throttle * (1 - input.brake),
                         handling->throttle_rate * TICK_S * (car->braking ? 4.0f : 1.0f));
    car->speed += acceleration(car, handling, input, segment->slope) * TICK_S;
    car->speed = clamp_float(car->speed, 0, 1.15f * handling->top_speed);

    float push = -handling->bend_push * curvature * car->speed * car->speed;
    car->drift = lerp(car->drift, push, handling->grip * TICK_S);
    float bite = off_road ? handling->off_road_bite * moving : moving;
    float side_m =
        car->place.side_m + (car->steer * handling->steer_speed * bite + car->drift) * TICK_S;
    float middle_m = car->place.side_m - off_centre;
    car->place.side_m = clamp_float(side_m, min_float(middle_m, -middle_m) - FARTHEST_OUT_M,
                                    max_float(middle_m, -middle_m) + FARTHEST_OUT_M);
    /* The inside of a bend is the shorter way round. */
    float stretch = 1 + curvature * clamp_float(off_centre, -ROAD_HALF_M, ROAD_HALF_M);
    car->place.along = along_plus(car->place.along, car->speed * stretch * TICK_S);

    float yaw = car->steer * 0.17f * moving - clamp_float(car->drift * 0.019f, -0.28f, 0.28f);
    car->yaw = lerp(car->yaw, yaw, 0.16f);
    float sliding = (abs_float(car->drift) - SLIDE_FROM) / 6;
    float locking = car->speed > 12 ? input.brake * 0.6f : 0;
    float spinning = car->speed < 16 && !off_road ? car->pull * car->pull * 0.7f : 0;
    car->skid = clamp_float(max_float(sliding, max_float(locking, spinning)), 0, 1);
    car->scrape = 0;
}
