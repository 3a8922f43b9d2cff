/* Plays a tune, round and round. */
#pragma once

#include "sound/synth.h"

/* The block must be silent so far. */
void synth_music_fill(SynthMusic *music, SoundBlock *block);
