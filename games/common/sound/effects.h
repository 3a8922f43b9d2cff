/* What each event sounds like. */
#pragma once

#include "sound/synth.h"

enum { EFFECT_COUNT = 16 }; /* One for each bit of Cues.events */

/* Start from {0}. */
typedef struct {
    uint8_t resting_ticks[EFFECT_COUNT];
} Effects;

/* Call once a tick with its CUE_ bits. An event that goes on and on is not started every tick. */
void effects_cue(Effects *effects, uint16_t events, Synth *synth);
