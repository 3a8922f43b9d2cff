#include "tools/fuse/drift.h"

#include <math.h>

#define BLOCK_S 0.095f /* Means over this long hold little noise. */

enum { FEWEST_BLOCKS = 5, MOST_BLOCKS = 128 };

typedef struct {
    float w;
    Vec3 v;
} Quaternion;

typedef struct {
    float time_s;
    Vec3 accel, position; /* In the axes that stand still */
    float length;
} Block;

static Quaternion turned(Quaternion q, Vec3 turn)
{
    /* The start of the series for the tangent of half the angle. */
    Vec3 half = vec3_scale(turn, 0.5f + min_float(vec3_dot(turn, turn), 10) / 24);
    float w = q.w - vec3_dot(q.v, half);
    Vec3 v = vec3_add(vec3_add(q.v, vec3_scale(half, q.w)), vec3_cross(q.v, half));
    float shrink = 1 / sqrtf(w * w + vec3_dot(v, v));
    return (Quaternion){w * shrink, vec3_scale(v, shrink)};
}

static Vec3 rotate(Quaternion q, Vec3 v)
{
    Vec3 twice = vec3_scale(vec3_cross(q.v, v), 2);
    return vec3_add(vec3_add(v, vec3_scale(twice, q.w)), vec3_cross(q.v, twice));
}

Stretch stretch_from(const Sample *first, const Sample *end, float longest_s)
{
    const Sample *sample = first + 1;
    for (float seconds = 0; sample < end && sample->kind != SAMPLE_FIRST && seconds < longest_s;
         sample++)
        seconds += sample->step_s;
    return (Stretch){first, sample};
}

Stretch stretch_after(Stretch stretch, const Sample *end, float longest_s)
{
    if (stretch.end == end)
        return (Stretch){0};
    size_t overlap =
        stretch.end->kind == SAMPLE_FIRST ? 0 : (size_t)(stretch.end - stretch.first) / 8;
    return stretch_from(stretch.end - overlap, end, longest_s);
}

static int sum_blocks(Stretch stretch, GyroModel model, Block blocks[MOST_BLOCKS])
{
    Quaternion attitude = {.w = 1};
    Vec3 velocity = {0}, position = {0}, gained = {0};
    float time_s = 0, span_s = 0, length = 0;
    int count = 0;
    for (const Sample *sample = stretch.first + 1; sample < stretch.end && count < MOST_BLOCKS;
         sample++) {
        float dt = sample->step_s; /* 0 for one that is skipped */
        Motion motion = sample->motion;
        Vec3 turn = vec3_scale(vec3_sub(motion.gyro, model.offset), model.scale * dt);
        attitude = turned(attitude, turn);
        gained = vec3_add(gained, vec3_scale(rotate(attitude, motion.accel), dt));
        length += sqrtf(vec3_dot(motion.accel, motion.accel)) * dt;
        span_s += dt;
        if (span_s < BLOCK_S)
            continue;
        time_s += span_s;
        position =
            vec3_add(position, vec3_scale(vec3_add(velocity, vec3_scale(gained, 0.5f)), span_s));
        velocity = vec3_add(velocity, gained);
        blocks[count++] =
            (Block){time_s, vec3_scale(gained, 1 / span_s), position, length / span_s};
        gained = (Vec3){0};
        span_s = length = 0;
    }
    return count;
}

/* Takes the least-squares parabola off the positions, and returns its acceleration. The powers of
 * time are made orthogonal, so that each can be fitted alone. */
static Vec3 remove_parabola(Block *blocks, int count)
{
    float terms[3][MOST_BLOCKS];
    Vec3 weight = {0};
    for (int power = 0; power < 3; power++) {
        float *term = terms[power];
        for (int i = 0; i < count; i++)
            term[i] = power == 0 ? 1 : terms[power - 1][i] * blocks[i].time_s;
        for (int lower = 0; lower < power; lower++) {
            float shared = 0, size = 0;
            for (int i = 0; i < count; i++) {
                shared += term[i] * terms[lower][i];
                size += terms[lower][i] * terms[lower][i];
            }
            for (int i = 0; i < count; i++)
                term[i] -= terms[lower][i] * shared / size;
        }
        Vec3 sum = {0};
        float size = 0;
        for (int i = 0; i < count; i++) {
            sum = vec3_add(sum, vec3_scale(blocks[i].position, term[i]));
            size += term[i] * term[i];
        }
        weight = vec3_scale(sum, 1 / size);
        for (int i = 0; i < count; i++)
            blocks[i].position = vec3_sub(blocks[i].position, vec3_scale(weight, term[i]));
    }
    return vec3_scale(weight, 2);
}

Drift drift_measure(Stretch stretch, GyroModel model)
{
    Block blocks[MOST_BLOCKS];
    int count = sum_blocks(stretch, model, blocks);
    if (count < FEWEST_BLOCKS)
        return (Drift){0};
    Vec3 gravity = remove_parabola(blocks, count), up = vec3_normalize(gravity),
         directions[MOST_BLOCKS];
    float travel = 0, unrest = 0, heave = 0, least_cosine = 1, length_error = 0;
    for (int i = 0; i < count; i++) {
        Vec3 push = vec3_sub(blocks[i].accel, gravity);
        unrest += vec3_dot(push, push);
        heave += vec3_dot(push, up) * vec3_dot(push, up);
        travel += vec3_dot(blocks[i].position, blocks[i].position);
        length_error = max_float(length_error, fabsf(blocks[i].length - STANDARD_GRAVITY));
        directions[i] = vec3_normalize(blocks[i].accel);
        for (int k = 0; k < i; k++)
            least_cosine = min_float(least_cosine, vec3_dot(directions[i], directions[k]));
    }
    return (Drift){.seconds = blocks[count - 1].time_s,
                   .travel_m = sqrtf(travel / (float)count),
                   .gravity = vec3_length(gravity),
                   .unrest = sqrtf(unrest / (float)count),
                   .heave = sqrtf(heave / (float)count),
                   .swing = acosf(fmaxf(least_cosine, -1)),
                   .length_error = length_error};
}
