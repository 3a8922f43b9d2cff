/* How a tune is written down. A bar has sixteen steps. In every line, '-' holds what came before
 * and '.' is silence, as is anything unknown or past the line's end. */
#pragma once

#include <stddef.h>

#include "sound/note.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { TUNE_BAR_STEPS = 16, TUNE_PASSAGE_BARS = 4, TUNE_CHORD_NOTES = 4, TUNE_NAME_WIDTH = 4 };

/* Notes go by name, as C4, F#5 or Bb3, each padded to TUNE_NAME_WIDTH characters. */
typedef struct {
    const char *chord;  /* The bass note, then the TUNE_CHORD_NOTES above it */
    const char *melody; /* A name for each step; NULL for none */
} TuneBar;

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
    const TuneBar *bars; /* TUNE_PASSAGE_BARS of them */
    const Groove *groove;
    const char *fill; /* Replaces the snare in the last bar; a cymbal follows. NULL for none. */
} TunePassage;

typedef struct {
    int beats_per_minute; /* 30 to 600. A beat has four steps. */
    const Instrument *bass;
    const TunePassage *passages;
    int passage_count;
    int repeat_from; /* The passage that follows the last */
} Tune;

#ifdef __cplusplus
}
#endif
