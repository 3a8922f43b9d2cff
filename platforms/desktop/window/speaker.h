/* The app's sound on the audio device, if there is one. */
#pragma once

#include <SDL3/SDL_audio.h>

#include "platforms/common/app_run.h"

/* Start from {0}. */
typedef struct {
    SDL_AudioStream *stream; /* NULL without a device; then every call does nothing */
    const int16_t *recorded;
    int quiet_ticks;
} Speaker;

/* While the sound is being recorded, `recorded` is where each tick's samples will be. Otherwise it
 * is NULL, and the device's thread mixes what it needs. */
void speaker_open(Speaker *speaker, const AppRun *run, const int16_t *recorded);

/* Keeps that thread out of the app. */
void speaker_lock(const Speaker *speaker);
void speaker_unlock(const Speaker *speaker);

/* After a second of silence the device rests, until there is something to play. */
void speaker_tick(Speaker *speaker, bool silent, bool muted);

void speaker_close(Speaker *speaker);
