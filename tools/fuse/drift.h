/* How well a gyro and an accelerometer agree over a few seconds.
 *
 * Acceleration is turned by the gyro into axes that should stand still. There gravity is constant,
 * and what remains is travel. A gyro that is read wrongly leaks gravity into that travel. */
#pragma once

#include "tools/fuse/samples.h"

#define LONGEST_STRETCH_S 10.0f

/* Samples with no long gap among them. */
typedef struct {
    const Sample *first, *end;
} Stretch;

/* A way to read the gyro: (reading - offset) * scale. */
typedef struct {
    Vec3 offset;
    float scale;
} GyroModel;

typedef struct {
    float seconds;
    float travel_m;     /* RMS, about the path of a constant acceleration */
    float gravity;      /* The size of that acceleration, in m/s2 */
    float unrest;       /* The RMS of the acceleration about its mean, in m/s2 */
    float heave;        /* The part of that along the constant acceleration */
    float swing;        /* The widest angle between two directions of the acceleration, in rad */
    float length_error; /* The furthest that its length is from STANDARD_GRAVITY, in m/s2 */
} Drift;

/* The stretch that starts at `first`, of about `longest_s` at most. */
Stretch stretch_from(const Sample *first, const Sample *end, float longest_s);

/* Overlaps the one before, so that nothing hides between two. After the last, it is {0}. */
Stretch stretch_after(Stretch stretch, const Sample *end, float longest_s);

/* All zero for a stretch of under half a second. */
Drift drift_measure(Stretch stretch, GyroModel model);
