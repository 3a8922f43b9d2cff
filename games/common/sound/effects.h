/* What each event sounds like. */
#pragma once

#include "sound/synth.h"

enum { EFFECT_COUNT = 18 }; /* One for each bit of Cues.events */

/* Start from {0}. */
typedef struct {
    uint8_t resting_ticks[EFFECT_COUNT];
} Effects;

/* Call once a tick with its CUE_ bits. An event that goes on and on is not started every tick.
 * The `streak`, from 0, raises the pitch of a pay-out. */
void effects_cue(Effects *effects, uint32_t events, int streak, Synth *synth);
