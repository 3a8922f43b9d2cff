#include "common/sound/sound.h"

#define KNEE 0.6f /* Louder samples are eased towards the ceiling, not cut off. */
#define CEILING 0.97f

void sound_feed(Sound *sound, const Cues *cues, SoundMix mix)
{
    sound->mix = mix;
    sound->cues = (Cues){.revs = clamp_float(cues->revs, 0, 1),
                         .load = clamp_float(cues->load, 0, 1),
                         .skid = clamp_float(cues->skid, 0, 1),
                         .rough = clamp_float(cues->rough, 0, 1),
                         .scrape = clamp_float(cues->scrape, 0, 1),
                         .roll = clamp_float(cues->roll, 0, 1),
                         .wind = clamp_float(cues->wind, 0, 1)};
    effects_cue(&sound->effects, cues->events);
}

static int16_t finish(float x, float gain)
{
    float over = (abs_float(x) - KNEE) * (1 / (CEILING - KNEE));
    if (over > 0)
        x = (x < 0 ? -1.0f : 1.0f) * (KNEE + (CEILING - KNEE) * over / (1 + over));
    return (int16_t)round_to_int(x * gain * INT16_MAX);
}

static const Score *score_of(Tune tune)
{
    if (tune == TUNE_RACE)
        return &race_score;
    return tune == TUNE_SLOPE ? &slope_score : NULL;
}

static void make_block(Sound *sound)
{
    float volume = sound->mix.muted ? 0 : clamp_float(sound->mix.volume, 0, 1);
    Ramp gain = ramp_towards(&sound->gain, volume * volume, 0.015f); /* Nearer to what ears hear */
    SoundBlock block = {0};
    voices_add(&sound->effects.voices, &block, NULL); /* Even unheard, or they would pile up. */
    if (!ramp_is_silent(gain)) {
        engine_sound_add(&sound->engine, sound->cues.revs, sound->cues.load, &block);
        ground_sound_add(&sound->ground, &sound->cues, &block);
        music_add(&sound->music, score_of(sound->mix.tune), &block);
    } else {
        sound->music.fade = 0; /* A tune that is changed meanwhile will not be heard again. */
    }
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        sound->ready[i][0] = finish(block.left[i], ramp_at(gain, i));
        sound->ready[i][1] = finish(block.right[i], ramp_at(gain, i));
    }
    sound->ready_frames = BLOCK_FRAMES;
}

void sound_render(Sound *sound, int16_t *samples, int frames)
{
    for (int i = 0; i < frames; i++) {
        if (sound->ready_frames == 0)
            make_block(sound);
        const int16_t *frame = sound->ready[BLOCK_FRAMES - sound->ready_frames--];
        *samples++ = frame[0];
        *samples++ = frame[1];
    }
}
