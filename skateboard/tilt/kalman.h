/* The fusion filter's unknowns and their covariance. Only the first few change with time, so the
 * transition matrix is kept for those rows alone, and is gathered over many samples before it is
 * applied. */
#pragma once

#include "tilt/fusion.h"

/* Where each unknown starts. Pairs are along the two level axes. */
enum {
    STATE_TILT = 0,     /* rad: the turn that the attitude still needs */
    STATE_VELOCITY = 2, /* m/s */
    STATE_POSITION = 4, /* m */
    STATE_MOVING = 6,   /* How many change with time */
    STATE_OFFSET = 6,   /* rad/s: the gyro's, on its three axes */
    STATE_SCALE = 9,    /* The gyro's errors of scale and alignment: a 3x3 matrix, by rows */
    STATE_SKEW = 18,    /* s: how far the accelerometer runs ahead of the gyro */
    STATE_COUNT = 19,
};

_Static_assert((int)STATE_COUNT == TILT_UNKNOWNS && (int)STATE_MOVING == TILT_MOVING_UNKNOWNS,
               "TiltKalman must have room for them");

/* Sets `count` unknowns to zero, give or take `deviation`, and unrelated to all others. */
void tilt_kalman_forget(TiltKalman *kalman, int first, int count, float deviation);

/* Takes the covariance through the transition, and makes that the identity again. */
void tilt_kalman_predict(TiltKalman *kalman);

void tilt_kalman_add_noise(TiltKalman *kalman, int first, int count, float variance);

/* Takes in a direct measurement of one unknown. */
void tilt_kalman_observe(TiltKalman *kalman, int index, float value, float variance);

/* False once rounding or overflow has left a variance that is not a positive number. */
bool tilt_kalman_is_sound(const TiltKalman *kalman);
