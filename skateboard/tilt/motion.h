/* One sample of a gyro and an accelerometer. */
#pragma once

#include "base/vector.h"

#ifdef __cplusplus
extern "C" {
#endif

#define STANDARD_GRAVITY 9.80665f /* m/s2 */

/* In the sensor's own right-handed axes. */
typedef struct {
    Vec3 gyro;  /* rad/s */
    Vec3 accel; /* m/s2; points up at rest */
} Motion;

static inline Motion motion_lerp(Motion from, Motion to, float t)
{
    Motion motion = {vec3_lerp(from.gyro, to.gyro, t), vec3_lerp(from.accel, to.accel, t)};
    return motion;
}

#ifdef __cplusplus
}
#endif
