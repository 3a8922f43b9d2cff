/* The synthesiser: engine, tyres, wind, event cues and a tune for each game, with no recordings.
 * It takes no locks: if the audio device calls from another thread, the caller holds one. */
#pragma once

#include "common/sound/effects.h"
#include "common/sound/engine.h"
#include "common/sound/ground.h"
#include "sound/music.h"

enum {
    SOUND_CHANNELS = 2,
    SOUND_FRAMES_PER_TICK = SOUND_RATE_HZ / TICKS_PER_SECOND,
};

typedef enum { TUNE_NONE, TUNE_RACE, TUNE_SLOPE } Tune;

typedef struct {
    Tune tune;    /* On a change, the old tune fades out and the new one starts from its top */
    float volume; /* 0 to 1, as a slider shows it */
    bool muted;
} SoundMix;

/* Start from {0}. It takes about 75 KB. */
typedef struct {
    SoundMix mix;
    Cues cues;
    EngineSound engine;
    GroundSound ground;
    Effects effects;
    Music music;
    float gain;
    int16_t ready[BLOCK_FRAMES][SOUND_CHANNELS];
    int ready_frames;
} Sound;

/* Call once a tick. Levels hold until the next call, so feed (Cues){0} in a menu or a pause. */
void sound_feed(Sound *sound, const Cues *cues, SoundMix mix);

/* Writes frames * SOUND_CHANNELS samples at SOUND_RATE_HZ, left then right. The result does not
 * depend on how the frames are split between calls. */
void sound_render(Sound *sound, int16_t *samples, int frames);
