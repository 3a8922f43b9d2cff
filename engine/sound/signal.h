/* Oscillators and filters. Sound is made in short blocks: pitches and cut-offs change between
 * blocks, and loudness from sample to sample. */
#pragma once

#include "base/shorthand.h"
#include "sound/synth.h"

enum { BLOCKS_PER_SECOND = SOUND_RATE_HZ / SOUND_BLOCK_FRAMES };
#define BLOCK_SECONDS (1.0f / BLOCKS_PER_SECOND)

/* A value across one block, from where the last block left it. */
typedef struct {
    float from, step;
} Ramp;

static inline Ramp ramp_to(float *level, float target)
{
    Ramp ramp = {*level, (target - *level) * (1.0f / SOUND_BLOCK_FRAMES)};
    *level = target;
    return ramp;
}

/* Goes most of the way in `seconds`, and arrives exactly in the end. */
static inline Ramp ramp_towards(float *level, float target, float seconds)
{
    bool close = abs_float(target - *level) < 1e-4f;
    return ramp_to(level, close ? target : lerp(*level, target, BLOCK_SECONDS / seconds));
}

static inline float ramp_at(Ramp ramp, int frame)
{
    return ramp.from + ramp.step * (float)(frame + 1);
}

static inline bool ramp_is_silent(Ramp ramp)
{
    return ramp.from == 0 && ramp.step == 0;
}

/* A phase runs from 0 to 1, and a step is a frequency in cycles a sample. */
static inline float phase_step(float hertz)
{
    return hertz * (1.0f / SOUND_RATE_HZ);
}

static inline float phase_add(float phase, float step)
{
    phase += step;
    return phase >= 1 ? phase - 1 : phase;
}

/* Within 0.1%, which is all that the ear asks. Takes any phase from -1 up. */
static inline float wave_sine(float phase)
{
    float x = 1 - 2 * (phase + 1 - (float)(int)(phase + 1));
    float parabola = 4 * x * (1 - abs_float(x));
    return parabola * (0.775f + 0.225f * abs_float(parabola));
}

/* The jump is rounded over two samples, or its harmonics would fold back as whistles. */
static inline float wave_saw(float phase, float step)
{
    float saw = 2 * phase - 1;
    if (phase >= step && phase <= 1 - step)
        return saw;
    float edge = 1 - min_float(phase, 1 - phase) / step;
    return phase < step ? saw + edge * edge : saw - edge * edge;
}

static inline float wave_noise(Random *random)
{
    return (float)(int32_t)hash_scatter(++random->state) * 0x1p-31f;
}

/* Straight near zero, and never beyond 1. */
static inline float saturate(float x)
{
    x = clamp_float(x, -1.5f, 1.5f);
    return x - x * x * x * (4.0f / 27);
}

typedef struct {
    float gain, damping, scale;
} Tuning;

typedef struct {
    float low, band, high; /* `band` peaks at 1 */
} Filtered;

/* A `sharpness` (Q) of 0.7 has no peak. */
static inline Tuning filter_tuning(float hertz, float sharpness)
{
    float phase = phase_step(min_float(hertz, 18000)) / 2;
    float gain = wave_sine(phase) / wave_sine(phase + 0.25f);
    return (Tuning){gain, 1 / sharpness, 1 / (1 + gain * (gain + 1 / sharpness))};
}

/* A two-pole state-variable filter in its trapezoidal form, which is stable however it is swept. */
static inline Filtered filter_run(SynthFilter *filter, Tuning tuning, float x)
{
    float band = tuning.scale * (filter->band_state + tuning.gain * (x - filter->low_state));
    float low = filter->low_state + tuning.gain * band;
    filter->band_state = 2 * band - filter->band_state;
    filter->low_state = 2 * low - filter->low_state;
    return (Filtered){low, band * tuning.damping, x - band * tuning.damping - low};
}
