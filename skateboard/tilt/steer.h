/* From a lean to a game's steering. */
#pragma once

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TILT_DEFAULT_RANGE_DEG 12.0f
#define TILT_DEFAULT_DEAD_ZONE_DEG 1.0f

typedef struct {
    float range_deg;     /* The lean that gives full lock */
    float dead_zone_deg; /* Smaller leans steer straight; at most half of the range counts */
    bool inverted;
} TiltFeel;

/* -1 to 1, rising from 0 at the edge of the dead zone without a step. NaN steers straight. */
float tilt_steer(TiltFeel feel, float degrees);

#ifdef __cplusplus
}
#endif
