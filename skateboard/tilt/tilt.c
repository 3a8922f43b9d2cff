#include "tilt/tilt.h"

#include "base/shorthand.h"

/* Loose enough for a console held in the hands. */
#define STILL_TOLERANCE ((TiltTolerance){.gyro = 2 * DEGREE, .accel = 0.15f})
#define STILL_S 1.0f
#define TURNED_OVER (60 * DEGREE) /* No rider leans this far. */
#define CLEAR_LEAN (5 * DEGREE)

enum { LEAN_HELD_STEPS = TILT_RATE_HZ / 2, LEAN_AWAITED_STEPS = 10 * TILT_RATE_HZ };

/* Written so that a NaN fails. */
static bool is_whole(const Mounting *mounting)
{
    return abs_float(vec3_length(mounting->up) - 1) < 0.01f &&
           abs_float(vec3_length(mounting->right) - 1) < 0.01f &&
           abs_float(vec3_dot(mounting->up, mounting->right)) < 0.01f;
}

static bool within(Vec3 a, Vec3 b, float angle)
{
    return vec3_dot(a, b) > cosine(angle);
}

static Mounting mounting_from(Vec3 up, Vec3 roughly_right)
{
    Vec3 nose = vec3_cross(up, roughly_right);
    return (Mounting){up, vec3_normalize(vec3_cross(nose, up))};
}

static Mounting guess_mounting(Vec3 up)
{
    Vec3 nose = abs_float(up.x) < 0.9f ? vec3(1, 0, 0) : vec3(0, 0, -1);
    return mounting_from(up, vec3_cross(nose, up));
}

static void await_stillness(Tilt *tilt)
{
    tilt->stage = TILT_HOLD_STILL;
    tilt_stillness_start(&tilt->stillness, TILT_RATE_HZ, STILL_TOLERANCE);
}

static void take_rest(Tilt *tilt)
{
    tilt_fusion_settle(&tilt->fusion, tilt->stillness.mean);
    tilt->level = vec3_normalize(tilt->stillness.mean.accel);
    if (!tilt->mounting_known)
        tilt->mounting = guess_mounting(tilt->level);
    tilt->asked_steps = tilt->leaning_steps = 0;
    tilt->stage = tilt->calibrating ? TILT_LEAN_RIGHT : TILT_READY;
}

static void finish_calibration(Tilt *tilt, Mounting mounting)
{
    tilt->mounting = mounting;
    tilt->mounting_known = true;
    tilt->calibrating = false;
    tilt->calibrations++;
    tilt->stage = TILT_READY;
}

static void await_lean(Tilt *tilt, Vec3 up)
{
    if (within(up, tilt->level, CLEAR_LEAN) || !within(up, tilt->level, TURNED_OVER))
        tilt->leaning_steps = 0;
    else
        tilt->leaning_sum = tilt->leaning_steps++ ? vec3_add(tilt->leaning_sum, up) : up;

    if (tilt->leaning_steps == LEAN_HELD_STEPS) {
        /* Seen from a board that leans right, up moves to the left. */
        finish_calibration(tilt, mounting_from(tilt->level, vec3_scale(tilt->leaning_sum, -1)));
    } else if (++tilt->asked_steps >= LEAN_AWAITED_STEPS && tilt->leaning_steps == 0) {
        bool remounted = !within(tilt->mounting.up, tilt->level, TURNED_OVER);
        finish_calibration(tilt, remounted ? guess_mounting(tilt->level)
                                           : mounting_from(tilt->level, tilt->mounting.right));
    }
}

static void follow(Tilt *tilt)
{
    Vec3 up = tilt_fusion_update(&tilt->fusion, tilt->motion);
    tilt_stillness_add(&tilt->stillness, tilt->motion);
    bool turned_over = !tilt->mounting_known && !within(up, tilt->mounting.up, TURNED_OVER);
    if (tilt->stage == TILT_LEAN_RIGHT) {
        await_lean(tilt, up);
    } else if (tilt->stillness.still_s >= STILL_S &&
               (tilt->stage == TILT_HOLD_STILL || turned_over)) {
        take_rest(tilt);
        up = tilt->level;
    }
    if (tilt->stage == TILT_READY)
        tilt->degrees =
            arc_tangent(-vec3_dot(up, tilt->mounting.right), vec3_dot(up, tilt->mounting.up)) /
            DEGREE;
}

void tilt_start(Tilt *tilt, const I2cBus *bus, const Mounting *stored)
{
    Mounting mounting = stored && is_whole(stored) ? *stored : (Mounting){0};
    *tilt = (Tilt){.mounting = mounting, .mounting_known = is_whole(&mounting)};
    mpu6050_start(&tilt->sensor, bus);
    tilt_fusion_start(&tilt->fusion, TILT_RATE_HZ);
    await_stillness(tilt);
}

TiltStatus tilt_step(Tilt *tilt)
{
    /* While the driver retries a transfer, the last sample stands in. */
    bool sensing = tilt->status != TILT_NO_SENSOR;
    sensing = mpu6050_step(&tilt->sensor, &tilt->motion) ||
              (sensing && tilt->sensor.phase == MPU6050_RUNNING);
    return tilt_feed(tilt, sensing ? &tilt->motion : NULL);
}

TiltStatus tilt_feed(Tilt *tilt, const Motion *motion)
{
    tilt->degrees = 0;
    if (motion) {
        tilt->motion = *motion;
        follow(tilt);
    } else if (tilt->status != TILT_NO_SENSOR) {
        /* A rider in mid-game is not asked to stand still again: the gyro's offset is kept. */
        tilt_fusion_resume(&tilt->fusion);
        if (tilt->stage != TILT_READY)
            await_stillness(tilt);
    }
    tilt->status = motion ? tilt->stage : TILT_NO_SENSOR;
    return tilt->status;
}

void tilt_calibrate(Tilt *tilt)
{
    tilt->calibrating = true;
    await_stillness(tilt);
}
