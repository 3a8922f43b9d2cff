/* What page/filter.js calls. A browser reports motion at its own uneven pace, so each event is
 * spread over as many of the filter's steps as have passed. */
#include "tilt/tilt.h"

#define EXPORTED(name) __attribute__((export_name(name)))

/* Starts afresh, with a calibration. */
EXPORTED("calibrate") void filter_calibrate(void);

/* In degrees a second and m/s2. Without a gyro, gravity alone gives the attitude. */
EXPORTED("update")
TiltStatus filter_update(float elapsed_ms, bool has_gyro, float gx, float gy, float gz, float ax,
                         float ay, float az);

EXPORTED("degrees") float filter_degrees(void);

#define STEP_MS (TILT_PERIOD_US / 1000.0f)
#define GAP_MS 250.0f      /* After a longer silence, the attitude starts afresh. */
#define SMOOTHING_MS 60.0f /* Of the accelerometer, in a phone that has no gyro */

static Tilt tilt;
static Vec3 smoothed;
static float unused_ms;
static Vec3 unused_turn; /* In milliradians */

void filter_calibrate(void)
{
    tilt_start(&tilt, &(I2cBus){0}, NULL);
    tilt_calibrate(&tilt);
}

TiltStatus filter_update(float elapsed_ms, bool has_gyro, float gx, float gy, float gz, float ax,
                         float ay, float az)
{
    Motion motion = {.accel = vec3(ax, ay, az)};
    if (elapsed_ms > GAP_MS) {
        tilt_feed(&tilt, NULL);
        smoothed = motion.accel;
        elapsed_ms = STEP_MS;
    }
    unused_ms += elapsed_ms;
    unused_turn = vec3_add(unused_turn, vec3_scale(vec3(gx, gy, gz), DEGREE * elapsed_ms));
    int steps = round_to_int(unused_ms / STEP_MS);
    if (steps <= 0)
        return tilt.status;

    /* The steps seldom last exactly as long as the events did, so it is the turn that is kept. */
    motion.gyro = vec3_scale(unused_turn, 1 / ((float)steps * STEP_MS));
    unused_turn = vec3(0, 0, 0);
    unused_ms -= (float)steps * STEP_MS;
    for (int i = 0; i < steps; i++) {
        smoothed = vec3_lerp(smoothed, motion.accel, STEP_MS / SMOOTHING_MS);
        if (!has_gyro)
            tilt_fusion_resume(&tilt.fusion);
        tilt_feed(&tilt, has_gyro ? &motion : &(Motion){.accel = smoothed});
    }
    return tilt.status;
}

float filter_degrees(void)
{
    return tilt.degrees;
}
