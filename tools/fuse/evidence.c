#include "tools/fuse/evidence.h"

#include <math.h>

#include "tilt/stillness.h"

/* A gyro's offset is no disagreement. Rest shows it, but it creeps with warmth. */
#define LARGEST_OFFSET (25 * DEGREE)
#define REST_S 0.25f
#define REST_TOLERANCE ((TiltTolerance){.gyro = 1 * DEGREE, .accel = 0.1f})
#define OFFSET_DOUBT (1 * DEGREE)
#define OFFSET_CREEP (0.05f * DEGREE) /* For each second of the log */

#define SCALE_STEP 1.06f /* As a ratio; SCALE_STEPS of them reach 13 times either way. */

enum { SCALE_STEPS = 44, FIT_ROUNDS = 4 };

void evidence_find_offset(const Recording *recording, Evidence *evidence)
{
    TiltStillness stillness;
    tilt_stillness_start(&stillness, 1, REST_TOLERANCE);
    float longest_s = 0;
    double seconds = 0;
    for (size_t i = 0; i < recording->count; i++) {
        const Sample *sample = &recording->samples[i];
        if (sample->kind != SAMPLE_NEXT)
            continue;
        seconds += sample->step_s;
        tilt_stillness_set_step(&stillness, sample->step_s);
        if (tilt_stillness_add(&stillness, sample->motion) &&
            stillness.still_s > fmaxf(longest_s, REST_S)) {
            longest_s = stillness.still_s;
            evidence->offset = stillness.mean.gyro;
        }
    }
    /* What seems rest may be a steady turn about the vertical. */
    float doubt = OFFSET_DOUBT + OFFSET_CREEP * (float)seconds + vec3_length(evidence->offset);
    evidence->offset_doubt = longest_s > 0 ? fminf(doubt, LARGEST_OFFSET) : LARGEST_OFFSET;
}

static void keep_if_worse(Evidence *evidence, Stretch stretch, float travel_m)
{
    int place = evidence->count;
    if (place < MOST_STRETCHES) {
        evidence->count++;
    } else {
        place = 0;
        for (int i = 1; i < MOST_STRETCHES; i++)
            place = evidence->travels_m[i] < evidence->travels_m[place] ? i : place;
        if (travel_m <= evidence->travels_m[place])
            return;
    }
    evidence->stretches[place] = stretch;
    evidence->travels_m[place] = travel_m;
}

void evidence_gather(const Recording *recording, GyroModel model, float longest_s,
                     Evidence *evidence)
{
    const Sample *end = recording->samples + recording->count;
    evidence->count = 0;
    evidence->seconds = 0;
    for (Stretch stretch = stretch_from(recording->samples, end, longest_s); stretch.first;
         stretch = stretch_after(stretch, end, longest_s)) {
        Drift drift = drift_measure(stretch, model);
        evidence->seconds += drift.seconds;
        if (drift.seconds > 0)
            keep_if_worse(evidence, stretch, drift.travel_m);
    }
}

float evidence_misfit(const Evidence *evidence, GyroModel model)
{
    float sum = 0;
    for (int i = 0; i < evidence->count; i++) {
        float travel_m = drift_measure(evidence->stretches[i], model).travel_m;
        sum += travel_m * travel_m;
    }
    return sum / (float)evidence->count;
}

float evidence_heave(const Evidence *evidence, GyroModel model)
{
    float sum = 0;
    for (int i = 0; i < evidence->count; i++)
        sum += drift_measure(evidence->stretches[i], model).heave;
    return sum;
}

/* Moves one of the model's numbers downhill, by a parabola through three trials. */
static void improve(const Evidence *evidence, GyroModel *model, float *number, float step,
                    float middle, float reach)
{
    float start = *number, here = evidence_misfit(evidence, *model);
    *number = start - step;
    float below = evidence_misfit(evidence, *model);
    *number = start + step;
    float above = evidence_misfit(evidence, *model), bend = above + below - 2 * here;
    float move =
        bend > 0 ? step * (below - above) / (2 * bend) : copysignf(4 * step, below - above);
    *number = fmaxf(middle - reach, fminf(start + move, middle + reach));
    if (!(evidence_misfit(evidence, *model) < here))
        *number = start;
}

GyroModel evidence_fit(const Evidence *evidence, GyroModel model, bool with_scale)
{
    Vec3 likeliest = evidence->offset;
    float step = 2 * DEGREE / fabsf(model.scale), doubt = evidence->offset_doubt;
    for (int round = 0; round < FIT_ROUNDS; round++) {
        if (with_scale)
            improve(evidence, &model, &model.scale, model.scale / 100, model.scale,
                    fabsf(model.scale) / 10);
        improve(evidence, &model, &model.offset.x, step, likeliest.x, doubt);
        improve(evidence, &model, &model.offset.y, step, likeliest.y, doubt);
        improve(evidence, &model, &model.offset.z, step, likeliest.z, doubt);
    }
    return model;
}

GyroModel evidence_best_scale(const Evidence *evidence, GyroModel given)
{
    static const float slips[] = {DEGREE, 1 / DEGREE, -1};
    GyroModel best = {.scale = 1};
    float least = INFINITY;
    for (int i = -SCALE_STEPS; i <= SCALE_STEPS + COUNT_OF(slips); i++) {
        float scale = i > SCALE_STEPS ? slips[i - SCALE_STEPS - 1] : powf(SCALE_STEP, (float)i);
        const GyroModel models[] = {{evidence->offset, scale}, {given.offset, scale}};
        for (int k = 0; k < COUNT_OF(models); k++) {
            float found = evidence_misfit(evidence, models[k]);
            if (found < least) {
                least = found;
                best = models[k];
            }
        }
    }
    return evidence_fit(evidence, best, true);
}
