/* How a tune is written down. A bar has sixteen steps. In every line, '-' holds what came before
 * and '.' is silence. */
#pragma once

#include "sound/voice.h"

enum { BAR_STEPS = 16, PHRASE_BARS = 4, CHORD_NOTES = 4, NAME_WIDTH = 4 };

/* Notes go by name, as C4 or F#5, each padded to NAME_WIDTH characters. */
typedef struct {
    const char *chord;  /* The bass note, then the CHORD_NOTES above it */
    const char *melody; /* A name for each step; NULL for none */
} Bar;

/* What accompanies a bar, with a character for each step. A part that is NULL rests. */
typedef struct {
    const char *kick, *snare; /* x loud, o soft; on the snare's line 1 to 3 are toms, high to low */
    const char *hats;         /* x loud, o soft, O open */
    const char *bass;         /* r the chord's root, f its fifth, o its octave */
    const char *chords;       /* x */
    const char *arpeggio;     /* 1 to 4: the chord's notes, an octave up */
    const Instrument *chord_instrument, *melody_instrument;
} Groove;

typedef struct {
    const Bar *bars; /* PHRASE_BARS of them */
    const Groove *groove;
    const char *fill; /* Replaces the snare in the last bar; a cymbal follows. NULL for none. */
} Passage;

typedef struct {
    int blocks_per_step;
    const Instrument *bass;
    const Passage *passages;
    int passage_count;
    int repeat_from; /* The passage that follows the last */
} Score;

extern const Score race_score, slope_score;
