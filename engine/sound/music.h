/* Plays a tune, round and round. */
#pragma once

#include "sound/synth.h"

/* If the tune is not the one that is playing, that one fades out first. NULL is silence. */
void synth_music_add(SynthMusic *music, const Tune *tune, SoundBlock *block);
