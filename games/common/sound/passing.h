/* Other cars: each an engine and its tyres, placed to one side, and bent by the Doppler effect. */
#pragma once

#include "common/sound/action.h"
#include "sound/signal.h"

typedef struct {
    PassingCar car;
    float wanted_loudness, wanted_pan, wanted_shift; /* `shift` multiplies every frequency. */
    float loudness, pan, shift, engine_hz;
    Phase phase;
    SynthFilter filter;
} PassingVoice;

/* Start from {0}. */
typedef struct {
    PassingVoice voices[ACTION_MOST_CARS];
    Random random;
} PassingSound;

/* Call once a tick. */
void passing_sound_follow(PassingSound *passing, const Action *action, const SoundFormat *format);

void passing_sound_add(PassingSound *passing, SoundBlock *block);
