/* The filter on made-up motions whose true attitude is known exactly. */
#include <math.h>

#include "base/random.h"
#include "tests/support/test.h"
#include "tilt/fusion.h"
#include "tilt/kalman.h"

/* A sensor in a hand: where it points at a time, and how it is pushed about. */
typedef struct {
    float rate_hz;
    float turning; /* 1 swings through a radian or so on every axis */
    float shaking; /* m/s2 */
    Vec3 offset_dps;
    float gain_error;
} Hand;

/* Radians of a smooth swing that begins at `start_s`. */
static float swing(double t, double start_s, double hertz)
{
    return t < start_s ? 0 : (float)(1 - cos((t - start_s) * hertz * TURN)) / 2;
}

static Transform pose(const Hand *hand, double t, double start_s)
{
    float size = hand->turning;
    return transform_place(vec3(0, 0, 0), 2 * size * swing(t, start_s, 0.31),
                           size * swing(t, start_s, 0.53), 3 * size * swing(t, start_s, 0.19));
}

static Vec3 seen_from(const Transform *pose, Vec3 v)
{
    return vec3(vec3_dot(pose->x, v), vec3_dot(pose->y, v), vec3_dot(pose->z, v));
}

static float degrees_between(Vec3 a, Vec3 b)
{
    return atan2f(vec3_length(vec3_cross(a, b)), vec3_dot(a, b)) / DEGREE;
}

/* The RMS error over the last 30 s of a minute, of which the first `rest_s` are still. */
static double error_deg(Hand hand, double rest_s)
{
    const double delay_s = 0.0025;
    TiltFusion fusion;
    tilt_fusion_start(&fusion, hand.rate_hz);
    double sum = 0;
    int count = (int)(60 * hand.rate_hz);
    for (int i = 0; i < count; i++) {
        double t = i / (double)hand.rate_hz;
        double middle = t - 0.5 / hand.rate_hz - delay_s;
        Transform now = pose(&hand, middle, rest_s);
        Transform before = pose(&hand, middle - 0.002, rest_s);
        Transform after = pose(&hand, middle + 0.002, rest_s);
        Vec3 turn = vec3_add(vec3_add(vec3_cross(before.x, after.x), vec3_cross(before.y, after.y)),
                             vec3_cross(before.z, after.z));
        Vec3 rate = vec3_scale(seen_from(&now, turn), (1 + hand.gain_error) / 2 / 0.004f);
        float push = middle < rest_s ? 0 : hand.shaking * (1 - 2 * swing(middle, rest_s, 1.3));
        Vec3 up = tilt_fusion_update(
            &fusion, (Motion){vec3_add(rate, vec3_scale(hand.offset_dps, DEGREE)),
                              seen_from(&now, vec3(push, push / 2, STANDARD_GRAVITY))});
        Transform truth = pose(&hand, t, rest_s);
        if (i >= count / 2)
            sum += pow(degrees_between(up, seen_from(&truth, vec3(0, 0, 1))), 2);
    }
    return sqrt(sum * 2 / count);
}

/* The error after the same reading for some time. */
static float error_after(TiltFusion *fusion, Motion motion, int seconds)
{
    Vec3 up = {0};
    for (int i = 0; i < seconds * 100; i++)
        up = tilt_fusion_update(fusion, motion);
    return degrees_between(up, motion.accel);
}

static void it_follows_a_shaken_hand_at_any_rate(void **state)
{
    (void)state;
    const float rates[] = {25, 95.238f, 200, 2000};
    for (int i = 0; i < COUNT_OF(rates); i++)
        assert_true(error_deg((Hand){.rate_hz = rates[i], .turning = 1, .shaking = 10}, 3) < 0.3);
}

static void it_learns_a_large_offset_at_rest_or_in_motion(void **state)
{
    (void)state;
    Hand hand = {.rate_hz = 200, .turning = 1, .shaking = 5, .offset_dps = {20, -20, 20}};
    assert_true(error_deg(hand, 3) < 0.3);
    assert_true(error_deg(hand, 0) < 0.3);
}

static void it_learns_a_wrong_scale(void **state)
{
    (void)state;
    assert_true(error_deg((Hand){.rate_hz = 200, .turning = 1, .gain_error = 0.01f}, 3) < 0.5);
}

static void a_turn_as_slow_as_a_third_of_a_degree_a_second_is_followed(void **state)
{
    (void)state;
    for (int tenths = 3; tenths <= 30; tenths++) {
        TiltFusion fusion;
        tilt_fusion_start(&fusion, 100);
        error_after(&fusion, (Motion){.accel.z = STANDARD_GRAVITY}, 5);
        float rate = (float)tenths / 10 * DEGREE;
        for (int i = 0; i < 3000; i++) {
            float roll = rate * (float)i / 100;
            Motion motion = {{rate, 0, 0},
                             {0, sinf(roll) * STANDARD_GRAVITY, cosf(roll) * STANDARD_GRAVITY}};
            assert_true(degrees_between(tilt_fusion_update(&fusion, motion), motion.accel) < 0.5f);
        }
    }
}

static void a_steady_spin_on_the_level_is_not_taken_for_an_offset(void **state)
{
    (void)state;
    TiltFusion fusion;
    tilt_fusion_start(&fusion, 100);
    error_after(&fusion, (Motion){.accel.z = STANDARD_GRAVITY}, 5);
    error_after(&fusion, (Motion){.gyro.z = 15 * DEGREE, .accel.z = STANDARD_GRAVITY}, 20);
    assert_true(abs_float(fusion.kalman.state[STATE_OFFSET + 2]) < 0.1f * DEGREE);
}

static void it_finds_up_again_after_a_jump_or_a_new_offset(void **state)
{
    (void)state;
    TiltFusion fusion;
    tilt_fusion_start(&fusion, 100);
    assert_true(error_after(&fusion, (Motion){.accel.z = STANDARD_GRAVITY}, 5) < 0.01f);
    assert_true(error_after(&fusion, (Motion){.accel.z = -STANDARD_GRAVITY}, 4) < 0.1f);
    assert_true(error_after(&fusion, (Motion){.accel = {0, 3, -9.3f}}, 4) < 0.1f);
    assert_true(error_after(&fusion, (Motion){{0.3f, 0, 0}, {0, 3, -9.3f}}, 2) < 0.1f);
}

static void any_reading_in_range_gives_a_unit_vector_and_does_no_lasting_harm(void **state)
{
    (void)state;
    const float rates[] = {1, 7, 100, 100000};
    Random random = {1};
    for (int round = 0; round < 100; round++) {
        TiltFusion fusion;
        tilt_fusion_start(&fusion, rates[round % 4]);
        float sizes[2] = {0, 0};
        for (int i = 0; i < 3000; i++) {
            if (random_int(&random, 0, 200) == 0) {
                sizes[0] = TILT_MAX_GYRO * powf(0.1f, (float)random_int(&random, 0, 6));
                sizes[1] = TILT_MAX_ACCEL * powf(0.01f, (float)random_int(&random, 0, 20) / 4);
            }
            float v[6];
            for (int k = 0; k < 6; k++)
                v[k] = sizes[k / 3] * random_float(&random, -1, 1);
            Vec3 up = tilt_fusion_update(&fusion, (Motion){{v[0], v[1], v[2]}, {v[3], v[4], v[5]}});
            assert_true(abs_float(vec3_length(up) - 1) < 1e-3f);
        }
        if (rates[round % 4] == 100)
            assert_true(error_after(&fusion, (Motion){.accel.x = STANDARD_GRAVITY}, 20) < 0.5f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_follows_a_shaken_hand_at_any_rate),
        cmocka_unit_test(it_learns_a_large_offset_at_rest_or_in_motion),
        cmocka_unit_test(it_learns_a_wrong_scale),
        cmocka_unit_test(a_turn_as_slow_as_a_third_of_a_degree_a_second_is_followed),
        cmocka_unit_test(a_steady_spin_on_the_level_is_not_taken_for_an_offset),
        cmocka_unit_test(it_finds_up_again_after_a_jump_or_a_new_offset),
        cmocka_unit_test(any_reading_in_range_gives_a_unit_vector_and_does_no_lasting_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
