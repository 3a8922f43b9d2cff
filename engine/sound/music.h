/* Plays a score, round and round. */
#pragma once

#include "sound/score.h"

enum { ECHO_FRAMES = 1 << 14 }; /* Holds three steps of either tune */

/* Start from {0}. */
typedef struct {
    const Score *score;
    float fade;
    int passage, step, blocks_to_step;
    bool after_fill;
    Voices voices;
    unsigned echo_at;
    float echo_tone, echo[ECHO_FRAMES];
} Music;

/* If the score is not the one that is playing, that one fades out first. NULL is silence. */
void music_add(Music *music, const Score *score, SoundBlock *block);
