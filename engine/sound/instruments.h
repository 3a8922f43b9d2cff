/* The band that plays both tunes. */
#pragma once

#include "sound/voice.h"

typedef struct {
    Instrument kick, snare, tom, hat, open_hat, cymbal;
    Instrument round_bass, growl_bass;
    Instrument piano, brass, strings, pluck;
    Instrument saw_lead, pulse_lead, bell;
} Instruments;

extern const Instruments instruments;
