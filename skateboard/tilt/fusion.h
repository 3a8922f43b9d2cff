/* Finds which way is up from a gyro and an accelerometer, in single precision.
 *
 * The gyro carries the attitude from sample to sample. Acceleration, turned into the level frame,
 * is summed to a velocity and a position. Whatever a person holds or rides stays within a room, so
 * when those two run away it is because gravity leaks into them through a wrong tilt. Ten times a
 * second a Kalman filter traces that back to its causes: the tilt itself, the gyro's offset, its
 * errors of scale and alignment, and the delay between the two sensors. At rest it reads the offset
 * directly. */
#pragma once

#include "tilt/stillness.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The readings that the filter takes, on each axis: far more than any such sensor gives. */
#define TILT_MAX_GYRO 100.0f   /* rad/s */
#define TILT_MAX_ACCEL 5000.0f /* m/s2 */

/* Here only to give a TiltFusion its size. */
enum { TILT_UNKNOWNS = 19, TILT_MOVING_UNKNOWNS = 6 };
typedef struct {
    float state[TILT_UNKNOWNS];
    float covariance[TILT_UNKNOWNS][TILT_UNKNOWNS];
    float transition[TILT_MOVING_UNKNOWNS][TILT_UNKNOWNS]; /* Since the last prediction */
} TiltKalman;

typedef struct {
    TiltKalman kalman;
    TiltStillness stillness;
    Vec3 axes[3]; /* Two level directions and up, as the sensor sees them */
    Vec3 rate;    /* The last one, with the gyro's known errors taken off */
    Vec3 gravity; /* Acceleration along `axes`, averaged over seconds */
    float unrest; /* The square of the speed, averaged likewise */
    float age_s;  /* How much time those averages hold */
    float period_s;
    bool aligned;
} TiltFusion;

/* Rates from 1 Hz to 100 kHz. */
void tilt_fusion_start(TiltFusion *fusion, float rate_hz);

/* For samples that are unevenly spaced: call it before each, with the time since the last. */
void tilt_fusion_set_step(TiltFusion *fusion, float step_s);

/* Returns the up direction in the sensor's axes, as a unit vector. */
Vec3 tilt_fusion_update(TiltFusion *fusion, Motion motion);

/* Takes the attitude and the gyro's offset from the mean of some time at rest. */
void tilt_fusion_settle(TiltFusion *fusion, Motion rest);

/* After a gap in the samples: the attitude starts afresh, and the gyro's errors are remembered. */
void tilt_fusion_resume(TiltFusion *fusion);

#ifdef __cplusplus
}
#endif
