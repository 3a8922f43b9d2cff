#include "tilt/stillness.h"

#define BLOCK_S 0.1f
#define MEMORY_S 5.0f /* The mean forgets, so that a slow drift with warmth is still stillness. */
#define LONGEST_S 1000.0f
#define LARGEST_OFFSET (25 * DEGREE) /* An MPU6050 may be 20 degrees a second off on each axis. */

void tilt_stillness_start(TiltStillness *stillness, float rate_hz, TiltTolerance tolerance)
{
    int length = max_int(round_to_int(rate_hz * BLOCK_S), 1);
    *stillness = (TiltStillness){
        .tolerance = tolerance, .block_length = length, .block_s = (float)length / rate_hz};
}

void tilt_stillness_set_step(TiltStillness *stillness, float step_s)
{
    stillness->block_s = step_s + (stillness->count > 0 ? stillness->block_s : 0);
    bool ends_block = stillness->block_s + step_s / 2 > BLOCK_S;
    stillness->block_length = stillness->count + (ends_block ? 1 : 2);
}

static bool could_be_rest(Motion motion)
{
    Vec3 gyro = motion.gyro;
    float fastest = max_float(abs_float(gyro.x), max_float(abs_float(gyro.y), abs_float(gyro.z)));
    return fastest < LARGEST_OFFSET &&
           abs_float(vec3_length(motion.accel) / STANDARD_GRAVITY - 1) < 0.25f;
}

static void judge_block(TiltStillness *stillness)
{
    Motion latest = stillness->latest;
    Motion mean = stillness->mean;
    if (could_be_rest(latest) &&
        vec3_length(vec3_sub(latest.gyro, mean.gyro)) < stillness->tolerance.gyro &&
        vec3_length(vec3_sub(latest.accel, mean.accel)) < stillness->tolerance.accel) {
        stillness->still_s = min_float(stillness->still_s + stillness->block_s, LONGEST_S);
        float span_s = min_float(stillness->still_s, MEMORY_S) + stillness->block_s;
        stillness->mean = motion_lerp(mean, latest, stillness->block_s / span_s);
    } else {
        stillness->still_s = 0;
        stillness->mean = latest;
    }
}

bool tilt_stillness_add(TiltStillness *stillness, Motion motion)
{
    Motion *sum = &stillness->sum;
    sum->gyro = vec3_add(sum->gyro, motion.gyro);
    sum->accel = vec3_add(sum->accel, motion.accel);
    if (++stillness->count < stillness->block_length)
        return false;
    float share = 1 / (float)stillness->count;
    stillness->latest = (Motion){vec3_scale(sum->gyro, share), vec3_scale(sum->accel, share)};
    *sum = (Motion){0};
    stillness->count = 0;
    judge_block(stillness);
    return true;
}
