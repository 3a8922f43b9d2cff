#include "tilt/fusion.h"

#include "base/shorthand.h"
#include "tilt/kalman.h"

/* What is unknown at the start, as standard deviations. */
#define FIRST_TILT 0.3f                /* rad, from one sample that may have been taken in motion */
#define FIRST_TRAVEL 1.0f              /* m/s and m */
#define FIRST_OFFSET (20 * DEGREE)     /* a second, as an MPU6050 may be */
#define FIRST_SCALE 0.004f             /* Larger errors are learned too, more slowly */
#define FIRST_SKEW 0.002f              /* s */
#define SETTLED_TILT (1 * DEGREE)      /* After a second at rest, perhaps in a hand */
#define SETTLED_TRAVEL 0.1f            /* m/s and m */
#define SETTLED_OFFSET (0.5f * DEGREE) /* a second */

/* How fast it becomes unknown again: random walks, over one second. */
#define TILT_WALK 5e-4f      /* rad */
#define TILT_WALK_SPIN 3e-4f /* rad, for each rad/s of turning */
#define OFFSET_WALK 1.5e-4f  /* rad/s */
#define SCALE_WALK 2e-5f

/* How far from zero a second's mean may be. Larger values trust the gyro for longer. */
#define ROAM_SPEED 0.25f   /* m/s */
#define ROAM_DISTANCE 0.5f /* m */
#define BRISK_SPEED 0.5f   /* m/s: moving this fast doubles the square of both */
#define MOST_UNREST 2.0f   /* m2/s2: past this, a wrong tilt is the likelier cause of speed */
#define REST_RATE 1e-3f    /* rad/s, at rest */

#define SENSOR_DELAY_S 0.0025f /* Of a gyro's own low-pass filter; the result is led by as much */
#define AVERAGE_S 3.0f
#define REST_S 1.0f
#define REST_GATE 3.0f   /* Standard deviations */
#define LONG_REST_S 3.0f /* Longer than a steady push lasts */
#define REST_TOLERANCE ((TiltTolerance){.gyro = 0.5f * DEGREE, .accel = 0.06f})

/* Disagreements that mean the filter is lost, not just a little off. */
#define LOST_RATE (1 * DEGREE) /* a second, at rest */
#define LOST_AT_REST (2 * DEGREE)
#define LOST_IN_MOTION (60 * DEGREE)

static float squared(float x)
{
    return x * x;
}

static Vec3 load(const float *three)
{
    return vec3(three[0], three[1], three[2]);
}

static void subtract_from(float *three, Vec3 v)
{
    three[0] -= v.x;
    three[1] -= v.y;
    three[2] -= v.z;
}

/* A direction fixed in the world, as the sensor sees it after turning by the rotation vector. */
static inline Vec3 after_turn(Vec3 direction, Vec3 turn)
{
    /* Rodrigues' formula on the tangent of half the angle: a true rotation however large. */
    float angle2 = min_float(vec3_dot(turn, turn), 10);
    Vec3 half = vec3_scale(turn, 0.5f + angle2 * (1.0f / 24 + angle2 * (1.0f / 240)));
    Vec3 once = vec3_cross(direction, half);
    Vec3 both = vec3_add(once, vec3_cross(once, half));
    return vec3_add(direction, vec3_scale(both, 2 / (1 + vec3_dot(half, half))));
}

static void turn_axes(TiltFusion *fusion, Vec3 turn)
{
    fusion->axes[0] = after_turn(fusion->axes[0], turn);
    fusion->axes[2] = after_turn(fusion->axes[2], turn);
    fusion->axes[1] = vec3_cross(fusion->axes[2], fusion->axes[0]);
}

static void set_axes(TiltFusion *fusion, Vec3 up, Vec3 roughly_level)
{
    fusion->axes[2] = vec3_normalize(up);
    fusion->axes[1] = vec3_normalize(vec3_cross(up, roughly_level));
    fusion->axes[0] = vec3_cross(fusion->axes[1], fusion->axes[2]);
}

static void align(TiltFusion *fusion, Vec3 up, float tilt, float travel)
{
    set_axes(fusion, up, abs_float(up.x) < abs_float(up.y) ? vec3(1, 0, 0) : vec3(0, 1, 0));
    tilt_kalman_forget(&fusion->kalman, STATE_TILT, 2, tilt);
    tilt_kalman_forget(&fusion->kalman, STATE_VELOCITY, 4, travel);
    fusion->gravity = vec3(0, 0, STANDARD_GRAVITY);
    fusion->unrest = 0;
    fusion->aligned = true;
}

static void forget_sensor(TiltFusion *fusion, float offset)
{
    tilt_kalman_forget(&fusion->kalman, STATE_OFFSET, 3, offset);
    tilt_kalman_forget(&fusion->kalman, STATE_SCALE, 9, FIRST_SCALE);
    tilt_kalman_forget(&fusion->kalman, STATE_SKEW, 1, FIRST_SKEW);
}

void tilt_fusion_start(TiltFusion *fusion, float rate_hz)
{
    *fusion = (TiltFusion){.period_s = 1 / rate_hz, .axes[2].z = 1};
    tilt_stillness_start(&fusion->stillness, rate_hz, REST_TOLERANCE);
    forget_sensor(fusion, FIRST_OFFSET);
}

void tilt_fusion_set_step(TiltFusion *fusion, float step_s)
{
    fusion->period_s = step_s;
    tilt_stillness_set_step(&fusion->stillness, step_s);
}

void tilt_fusion_settle(TiltFusion *fusion, Motion rest)
{
    align(fusion, rest.accel, SETTLED_TILT, SETTLED_TRAVEL);
    forget_sensor(fusion, SETTLED_OFFSET);
    subtract_from(&fusion->kalman.state[STATE_OFFSET], vec3_scale(rest.gyro, -1));
}

void tilt_fusion_resume(TiltFusion *fusion)
{
    fusion->aligned = false;
    fusion->age_s = 0;
    tilt_kalman_add_noise(&fusion->kalman, STATE_OFFSET, 3, squared(SETTLED_OFFSET));
}

/* Carries the attitude, the travel, and how both depend on each unknown, over one sample. */
static void propagate(TiltFusion *fusion, Motion motion)
{
    float *state = fusion->kalman.state;
    float dt = fusion->period_s;
    Vec3 reading = vec3_sub(motion.gyro, load(&state[STATE_OFFSET]));
    Vec3 rate = vec3_sub(reading, vec3(vec3_dot(load(&state[STATE_SCALE]), reading),
                                       vec3_dot(load(&state[STATE_SCALE + 3]), reading),
                                       vec3_dot(load(&state[STATE_SCALE + 6]), reading)));
    /* Turns do not commute: the cross product is what a wandering axis adds (coning). */
    Vec3 coning = vec3_scale(vec3_cross(fusion->rate, rate), dt * (1.0f / 12));
    turn_axes(fusion, vec3_scale(vec3_add(rate, coning), dt));
    fusion->rate = rate;

    /* The acceleration belongs to the middle of the step, and the axes are now at its end. */
    Vec3 accel = after_turn(motion.accel, vec3_scale(rate, dt / 2 - state[STATE_SKEW]));
    Vec3 swept = vec3_cross(rate, accel);
    Vec3 force = vec3(vec3_dot(fusion->axes[0], accel), vec3_dot(fusion->axes[1], accel),
                      vec3_dot(fusion->axes[2], accel));
    fusion->age_s = min_float(fusion->age_s + dt, AVERAGE_S);
    fusion->gravity = vec3_lerp(fusion->gravity, force, dt / fusion->age_s);

    float(*transition)[STATE_COUNT] = fusion->kalman.transition;
    for (int i = 0; i < 2; i++) {
        Vec3 step = vec3_scale(fusion->axes[i], dt);
        float *tilt = transition[STATE_TILT + i];
        subtract_from(&tilt[STATE_OFFSET], step);
        subtract_from(&tilt[STATE_SCALE], vec3_scale(reading, step.x));
        subtract_from(&tilt[STATE_SCALE + 3], vec3_scale(reading, step.y));
        subtract_from(&tilt[STATE_SCALE + 6], vec3_scale(reading, step.z));
        transition[STATE_VELOCITY + i][STATE_SKEW] += vec3_dot(step, swept);
        state[STATE_VELOCITY + i] += vec3_dot(step, accel);
        state[STATE_POSITION + i] += state[STATE_VELOCITY + i] * dt;
    }
    for (int j = 0; j < STATE_COUNT; j++) {
        transition[STATE_VELOCITY][j] += transition[STATE_TILT + 1][j] * (STANDARD_GRAVITY * dt);
        transition[STATE_VELOCITY + 1][j] -= transition[STATE_TILT][j] * (STANDARD_GRAVITY * dt);
        transition[STATE_POSITION][j] += transition[STATE_VELOCITY][j] * dt;
        transition[STATE_POSITION + 1][j] += transition[STATE_VELOCITY + 1][j] * dt;
    }
    tilt_kalman_add_noise(&fusion->kalman, STATE_TILT, 2,
                          (squared(TILT_WALK) + squared(TILT_WALK_SPIN) * vec3_dot(rate, rate)) *
                              dt);
}

static void observe_travel(TiltFusion *fusion, float span_s)
{
    TiltKalman *kalman = &fusion->kalman;
    const float *velocity = &kalman->state[STATE_VELOCITY];
    float speed2 = min_float(squared(velocity[0]) + squared(velocity[1]), MOST_UNREST);
    fusion->unrest = lerp(fusion->unrest, speed2, span_s / AVERAGE_S);
    float doubt = (1 + fusion->unrest / squared(BRISK_SPEED)) / span_s;
    float offset[3];
    float variance[3];
    for (int i = 0; i < 3; i++) {
        offset[i] = kalman->state[STATE_OFFSET + i];
        variance[i] = kalman->covariance[STATE_OFFSET + i][STATE_OFFSET + i];
    }
    for (int i = 0; i < 2; i++) {
        tilt_kalman_observe(kalman, STATE_VELOCITY + i, 0, squared(ROAM_SPEED) * doubt);
        tilt_kalman_observe(kalman, STATE_POSITION + i, 0, squared(ROAM_DISTANCE) * doubt);
    }
    /* The model is linear only for small errors, so a large correction earns no confidence. */
    for (int i = 0; i < 3; i++) {
        int at = STATE_OFFSET + i;
        float earned = variance[i] - kalman->covariance[at][at];
        tilt_kalman_add_noise(kalman, at, 1,
                              min_float(squared(kalman->state[at] - offset[i]), earned));
    }
}

/* A slow, steady turn looks like rest too, so a reading counts only if it could be the offset. */
static void observe_rest(TiltFusion *fusion, float span_s)
{
    TiltKalman *kalman = &fusion->kalman;
    Vec3 surprise = vec3_sub(fusion->stillness.mean.gyro, load(&kalman->state[STATE_OFFSET]));
    float expected = squared(REST_RATE) / REST_S;
    for (int i = STATE_OFFSET; i < STATE_OFFSET + 3; i++)
        expected += kalman->covariance[i][i] / 3;
    if (vec3_dot(surprise, surprise) > squared(REST_GATE) * expected)
        return;
    Vec3 gyro = fusion->stillness.latest.gyro;
    float variance = squared(REST_RATE) / span_s;
    tilt_kalman_observe(kalman, STATE_OFFSET, gyro.x, variance);
    tilt_kalman_observe(kalman, STATE_OFFSET + 1, gyro.y, variance);
    tilt_kalman_observe(kalman, STATE_OFFSET + 2, gyro.z, variance);
}

static bool further_apart(Vec3 a, Vec3 unit, float angle)
{
    return vec3_dot(a, unit) < cosine(angle) * vec3_length(a);
}

/* Gravity stands still in the sensor's axes, yet the gyro says that it moves, or it is not where
 * the attitude has it. */
static bool lost_at_rest(const TiltFusion *fusion)
{
    const TiltStillness *rest = &fusion->stillness;
    if (rest->still_s < REST_S)
        return false;
    Vec3 rate = vec3_sub(rest->mean.gyro, load(&fusion->kalman.state[STATE_OFFSET]));
    return vec3_length(vec3_cross(rate, rest->mean.accel)) > LOST_RATE * STANDARD_GRAVITY ||
           (rest->still_s >= LONG_REST_S &&
            further_apart(rest->mean.accel, fusion->axes[2], LOST_AT_REST));
}

static void correct(TiltFusion *fusion)
{
    TiltKalman *kalman = &fusion->kalman;
    float span_s = fusion->stillness.block_s;
    tilt_kalman_predict(kalman);
    tilt_kalman_add_noise(kalman, STATE_OFFSET, 3, squared(OFFSET_WALK) * span_s);
    tilt_kalman_add_noise(kalman, STATE_SCALE, 9, squared(SCALE_WALK) * span_s);
    observe_travel(fusion, span_s);
    if (fusion->stillness.still_s >= REST_S)
        observe_rest(fusion, span_s);

    float *tilt = &kalman->state[STATE_TILT];
    turn_axes(fusion,
              vec3_add(vec3_scale(fusion->axes[0], tilt[0]), vec3_scale(fusion->axes[1], tilt[1])));
    set_axes(fusion, fusion->axes[2], fusion->axes[0]); /* Takes out what rounding has put in. */
    tilt[0] = tilt[1] = 0;

    if (lost_at_rest(fusion)) {
        tilt_fusion_settle(fusion, fusion->stillness.mean);
    } else if (!tilt_kalman_is_sound(kalman) ||
               further_apart(fusion->gravity, vec3(0, 0, 1), LOST_IN_MOTION)) {
        Transform level = {.x = fusion->axes[0], .y = fusion->axes[1], .z = fusion->axes[2]};
        align(fusion, transform_direction(&level, fusion->gravity), FIRST_TILT, FIRST_TRAVEL);
        forget_sensor(fusion, FIRST_OFFSET);
    }
}

Vec3 tilt_fusion_update(TiltFusion *fusion, Motion motion)
{
    if (!fusion->aligned) {
        /* Loggers often begin with a row of zeros, which points nowhere. */
        if (vec3_length(motion.accel) > STANDARD_GRAVITY / 100)
            align(fusion, motion.accel, FIRST_TILT, FIRST_TRAVEL);
        return fusion->axes[2];
    }
    propagate(fusion, motion);
    if (tilt_stillness_add(&fusion->stillness, motion))
        correct(fusion);
    return after_turn(fusion->axes[2], vec3_scale(fusion->rate, SENSOR_DELAY_S));
}
