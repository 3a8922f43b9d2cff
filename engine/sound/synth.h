/* The synthesiser: notes, effects and a tune, in stereo, with no recordings.
 * It takes no locks: if the audio device calls from another thread, the caller holds one. */
#pragma once

#include "base/random.h"
#include "sound/tune.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { SOUND_RATE_HZ = 48000, SOUND_CHANNELS = 2, SOUND_BLOCK_FRAMES = 32 };
enum { SYNTH_VOICES = 48, SYNTH_ECHO_FRAMES = 1 << 14 };

/* Sound is made a block at a time, and every source adds to it. Full scale is 1. */
typedef struct {
    float left[SOUND_BLOCK_FRAMES], right[SOUND_BLOCK_FRAMES];
} SoundBlock;

/* The next four types are here only to give a Synth its size. */
typedef struct {
    float band_state, low_state;
} SynthFilter;

typedef struct {
    Note note; /* No instrument while the voice is free */
    float age_s, hertz, envelope, level, bite, phases[2];
    SynthFilter filter;
    Random random;
} SynthVoice;

typedef struct {
    SynthVoice voices[SYNTH_VOICES];
    uint32_t played;
    uint32_t dropped; /* Notes that found no free voice */
} SynthVoices;

typedef struct {
    const Tune *tune;
    float fade;
    int passage, step, blocks_per_step, blocks_to_step;
    bool after_fill;
    SynthVoices voices;
    unsigned echo_at;
    float echo_tone, echo[SYNTH_ECHO_FRAMES];
} SynthMusic;

/* Start from all zeros, which is full volume and no tune. It takes about 73 KB. */
typedef struct {
    SynthVoices notes;
    SynthMusic music;
    const Tune *tune;
    bool has_volume;
    float volume, gain;
    int16_t ready[SOUND_BLOCK_FRAMES][SOUND_CHANNELS];
    int ready_frames;
} Synth;

/* With SYNTH_VOICES sounding already, the note is left out and counted in `notes.dropped`. */
void synth_play(Synth *synth, Note note);

/* An effect is a few notes, each with its own `after_s`. */
void synth_play_effect(Synth *synth, const Note *notes, int count);

/* On a change, the old tune fades out and the new one starts from its top. NULL is silence. */
void synth_set_tune(Synth *synth, const Tune *tune);

/* From 0 to 1, as a slider shows it. */
void synth_set_volume(Synth *synth, float volume);

/* Writes frames * SOUND_CHANNELS samples at SOUND_RATE_HZ, left then right. The result does not
 * depend on how the frames are split between calls. */
void synth_render(Synth *synth, int16_t *samples, int frames);

/* The same, with a sound of your own, such as an engine: `source` adds it to each block. */
typedef void SynthSource(void *context, SoundBlock *block);
void synth_render_with(Synth *synth, SynthSource *source, void *context, int16_t *samples,
                       int frames);

#ifdef __cplusplus
}
#endif
