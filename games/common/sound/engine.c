#include "common/sound/engine.h"

#define LOWEST_REVS 0.1f
#define LOUDNESS 0.33f

/* No two cylinders breathe alike, and the two banks take turns. That puts a growl between the
 * harmonics of the firing rate, without which an engine is a buzzer. */
static const float cylinders[8] = {1.25f, 0.55f, 0.9f, 0.45f, 1.15f, 0.7f, 0.8f, 0.55f};

static void fire(EngineSound *engine)
{
    engine->cylinder = (engine->cylinder + 1) % COUNT_OF(cylinders);
    float unsteadiness = 0.06f + 0.12f * (1 - engine->load);
    engine->strength =
        cylinders[engine->cylinder] * (1 + unsteadiness * wave_noise(&engine->random));
    /* Off the throttle at high revs, unburnt fuel now and then goes off in the pipe. */
    if (engine->load < 0.15f && engine->revs > 0.5f && random_int(&engine->random, 0, 70) == 0)
        engine->crackle = random_float(&engine->random, 0.4f, 1);
}

/* Rises fast and falls slowly within the first `width` of a firing. */
static float puff(float phase, float per_width)
{
    float t = min_float(phase * per_width, 1);
    float rest = (1 - t) * (1 - t);
    return 45.6f * t * t * rest * rest;
}

/* The pipe's open end sends each puff back, inverted. */
static float through_pipe(EngineSound *engine, float x)
{
    const unsigned length = 173;
    x -= 0.3f * engine->pipe[(engine->pipe_at - length) % EXHAUST_FRAMES];
    engine->pipe[engine->pipe_at++ % EXHAUST_FRAMES] = x;
    return x;
}

void engine_sound_add(EngineSound *engine, float revs, float load, SoundBlock *block)
{
    ramp_towards(&engine->revs, max_float(revs, LOWEST_REVS), 0.025f);
    Ramp pull = ramp_towards(&engine->load, load, 0.05f);
    float wanted = ease(revs / LOWEST_REVS) * (0.45f + 0.25f * revs + 0.3f * load);
    Ramp loudness = ramp_towards(&engine->loudness, wanted, 0.04f);
    if (ramp_is_silent(loudness))
        return;

    revs = max_float(engine->revs, LOWEST_REVS);
    load = engine->load;
    float step = phase_step(revs * ENGINE_RED_LINE_HZ);
    float width = (0.22f + 0.33f * revs) * (1 - 0.3f * load);
    float per_width = 1 / width;
    Tuning rumble = filter_tuning(35, 0.7f);
    Tuning body = filter_tuning(150 + 170 * revs, 1.2f);
    Tuning bark = filter_tuning(880, 2.5f);
    Tuning rasp = filter_tuning(2100, 3);
    Tuning intake = filter_tuning(1200 + 2400 * revs, 1.2f);
    Tuning muffler = filter_tuning(900 + 2000 * revs + 3200 * load, 0.7f);

    for (int i = 0; i < SOUND_BLOCK_FRAMES; i++) {
        engine->phase = phase_add(engine->phase, step);
        if (engine->phase < step)
            fire(engine);
        float pressure = engine->strength * puff(engine->phase, per_width);
        float noise = wave_noise(&engine->random);
        float hard = ramp_at(pull, i);
        engine->crackle = engine->crackle > 1e-4f ? engine->crackle * 0.997f : 0;

        float pipe = through_pipe(engine, pressure + engine->crackle * noise * 1.5f);
        pipe = filter_run(&engine->rumble, rumble, pipe).high;
        float tone = 1.5f * filter_run(&engine->body, body, pipe).low +
                     (0.5f + 0.7f * hard) * filter_run(&engine->bark, bark, pipe).band +
                     (0.3f + 1.2f * hard) * filter_run(&engine->rasp, rasp, pipe).band;
        tone += (0.12f + 0.3f * hard) * filter_run(&engine->intake, intake, pressure * noise).band;
        tone = filter_run(&engine->muffler, muffler, saturate(tone * (0.9f + 0.4f * hard))).low;
        tone *= ramp_at(loudness, i) * LOUDNESS;
        block->left[i] += tone;
        block->right[i] += tone;
    }
}
