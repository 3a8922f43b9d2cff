/* From the sensor's registers to the lean in degrees: driver, recovery, calibration and fusion.
 *
 *     tilt_start(&tilt, &bus, stored_mounting_or_null);
 *     every TILT_PERIOD_US:
 *         if (tilt_step(&tilt) == TILT_READY)
 *             publish(tilt_message(tilt.degrees, sequence++, now_ms));
 */
#pragma once

#include "tilt/fusion.h"
#include "tilt/mpu6050.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    TILT_NO_SENSOR,  /* Absent, lost, or starting up (0.2 s) */
    TILT_HOLD_STILL, /* Waiting for a second of stillness */
    TILT_LEAN_RIGHT, /* After tilt_calibrate(): waiting to be shown which way is right */
    TILT_READY,
} TiltStatus;

/* How the sensor sits on the board: two unit vectors at right angles, in the sensor's axes. */
typedef struct {
    Vec3 up, right;
} Mounting;

/* Callers may read the members that have comments. */
typedef struct {
    float degrees;         /* The lean, -180 to 180, positive to the right; 0 unless TILT_READY */
    TiltStatus status;     /* As the last step returned it */
    Mounting mounting;     /* Worth storing once `calibrations` has changed */
    uint32_t calibrations; /* How many times tilt_calibrate() has come to its end */
    Mpu6050 sensor;        /* For its address, identity and counts of faults */

    TiltFusion fusion;
    TiltStillness stillness;
    Motion motion;
    TiltStatus stage;
    bool mounting_known, calibrating;
    int asked_steps, leaning_steps;
    Vec3 level, leaning_sum;
} Tilt;

/* `stored` is the outcome of an earlier tilt_calibrate(). If it is NULL or damaged, the sensor's x
 * axis is taken to point at the nose, and level is however the sensor first lies still; or lies
 * later, if that is over 60 degrees away, as when a board is switched on wheels up. */
void tilt_start(Tilt *tilt, const I2cBus *bus, const Mounting *stored);

/* Call every TILT_PERIOD_US. It never waits. */
TiltStatus tilt_step(Tilt *tilt);

/* In place of tilt_step(), for a sensor that the caller reads. NULL means that it is lost. */
TiltStatus tilt_feed(Tilt *tilt, const Motion *motion);

/* Learns the mounting: the rider leaves the board level and still, then leans it to the right and
 * holds it there. With no lean in ten seconds, only the level changes. */
void tilt_calibrate(Tilt *tilt);

#ifdef __cplusplus
}
#endif
