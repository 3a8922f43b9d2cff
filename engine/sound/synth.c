#include "sound/synth.h"

#include "sound/music.h"
#include "sound/voice.h"

#define KNEE 0.6f /* Louder samples are eased towards the ceiling, not cut off. */
#define CEILING 0.97f
#define VOLUME_GLIDE_S 0.015f

void synth_play(Synth *synth, Note note)
{
    synth_voices_play(&synth->notes, note);
}

void synth_play_effect(Synth *synth, const Note *notes, int count)
{
    for (int i = 0; i < count; i++)
        synth_play(synth, notes[i]);
}

void synth_set_tune(Synth *synth, const Tune *tune)
{
    synth->tune = tune;
}

void synth_set_volume(Synth *synth, float volume)
{
    synth->has_volume = true;
    synth->volume = clamp_float(volume, 0, 1);
}

static int16_t finish(float x, float gain)
{
    float over = (abs_float(x) - KNEE) * (1 / (CEILING - KNEE));
    if (over > 0)
        x = (x < 0 ? -1.0f : 1.0f) * (KNEE + (CEILING - KNEE) * over / (1 + over));
    return (int16_t)round_to_int(x * gain * INT16_MAX);
}

static void make_block(Synth *synth, SynthSource *source, void *context)
{
    float heard = synth->has_volume ? synth->volume * synth->volume : 1; /* As ears judge it */
    Ramp gain = ramp_towards(&synth->gain, heard, VOLUME_GLIDE_S);
    SoundBlock block = {0};
    synth_voices_add(&synth->notes, &block, NULL); /* Even unheard, or they would pile up. */
    if (!ramp_is_silent(gain)) {
        if (source)
            source(context, &block);
        synth_music_add(&synth->music, synth->tune, &block);
    } else {
        synth->music.fade = 0; /* A tune that is changed meanwhile will not be heard again. */
    }
    for (int i = 0; i < SOUND_BLOCK_FRAMES; i++) {
        synth->ready[i][0] = finish(block.left[i], ramp_at(gain, i));
        synth->ready[i][1] = finish(block.right[i], ramp_at(gain, i));
    }
    synth->ready_frames = SOUND_BLOCK_FRAMES;
}

void synth_render_with(Synth *synth, SynthSource *source, void *context, int16_t *samples,
                       int frames)
{
    for (int i = 0; i < frames; i++) {
        if (synth->ready_frames == 0)
            make_block(synth, source, context);
        const int16_t *frame = synth->ready[SOUND_BLOCK_FRAMES - synth->ready_frames--];
        *samples++ = frame[0];
        *samples++ = frame[1];
    }
}

void synth_render(Synth *synth, int16_t *samples, int frames)
{
    synth_render_with(synth, NULL, NULL, samples, frames);
}
