/* Plays notes. */
#pragma once

#include "sound/signal.h"

void synth_voices_play(SynthVoices *voices, Note note);

/* Adds to the block, and to `echo`, which has half its rate, unless that is NULL. */
void synth_voices_add(SynthVoices *voices, SoundBlock *block, float *echo);

void synth_voices_stop(SynthVoices *voices);
