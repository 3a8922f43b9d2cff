/* Tells how long a sensor has been still. It looks for readings that stay the same, not for zero,
 * so an offset does not matter; and at means over a tenth of a second, so a buzz does not. */
#pragma once

#include "tilt/motion.h"

#ifdef __cplusplus
extern "C" {
#endif

/* How far a tenth of a second may stray from the mean. */
typedef struct {
    float gyro;  /* rad/s */
    float accel; /* m/s2 */
} TiltTolerance;

typedef struct {
    Motion mean;   /* Over the time for which it has been still */
    Motion latest; /* The mean of the last block of samples */
    float still_s;
    float block_s;
    TiltTolerance tolerance;
    Motion sum;
    int count, block_length;
} TiltStillness;

void tilt_stillness_start(TiltStillness *stillness, float rate_hz, TiltTolerance tolerance);

/* For samples that are unevenly spaced: call it before each, with the time since the last. */
void tilt_stillness_set_step(TiltStillness *stillness, float step_s);

/* Returns true when the sample completes a block, which is when the results change. */
bool tilt_stillness_add(TiltStillness *stillness, Motion motion);

#ifdef __cplusplus
}
#endif
