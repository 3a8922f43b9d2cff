/* The synthesiser on the audio device, if there is one. */
#pragma once

#include <SDL3/SDL_audio.h>

#include "common/sound/sound.h"

/* Start from {0}. It must not be moved while open. */
typedef struct {
    SDL_AudioStream *stream; /* NULL without a device; then every call does nothing */
    Sound sound;
    int quiet_ticks;
} Speaker;

void speaker_open(Speaker *speaker);

/* Call once a tick. After a second with nothing to play, the device rests until there is. */
void speaker_feed(Speaker *speaker, const Cues *cues, SoundMix mix);

void speaker_close(Speaker *speaker);
