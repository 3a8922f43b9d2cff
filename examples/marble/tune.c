/* Four bars in C major. sound/tune.h explains the marks. */
#include "sound/tune.h"
#include "sound/instruments.h"

/* clang-format off */
static const TuneBar BARS[TUNE_PASSAGE_BARS] = {
    {"C2  E3  G3  C4  E4", "E5  -   .   G5  .   .   C6  -   .   .   G5  .   E5  -   D5  -"},
    {"A1  E3  A3  C4  E4", "C5  -   .   E5  .   .   A5  -   -   -   .   .   G5  -   E5  -"},
    {"F1  F3  A3  C4  F4", "F5  -   .   A5  .   .   C6  -   .   .   A5  .   G5  -   F5  -"},
    {"G1  D3  G3  B3  D4", "D5  -   -   G5  -   -   B5  -   -   -   -   -   .   .   .   ."}};
static const Groove GROOVE = {
    .kick = "x.....x.x.......", .snare  = "....o.......o...", .hats = "..x...x...x...xo",
    .bass = "r-.r-.f-r-..o-f-", .chords = "..x-..x-..x-..x-",
    .chord_instrument = &synth_instruments.piano, .melody_instrument = &synth_instruments.bell};
static const TunePassage PASSAGE = {BARS, &GROOVE, NULL};
const Tune marble_tune = {124, &synth_instruments.round_bass, &PASSAGE, 1, 0};
/* clang-format on */
