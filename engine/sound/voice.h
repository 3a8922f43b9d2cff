/* Plays notes. */
#pragma once

#include "sound/signal.h"

void synth_voices_play(SynthVoices *voices, Note note);

/* Adds to the block, and to `echo`, which is as long, unless that is NULL. */
void synth_voices_add(SynthVoices *voices, SoundBlock *block, float *echo);
