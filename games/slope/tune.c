/* "Fall Line": E minor, 160 beats a minute. */
#include "slope/tune.h"

#include "base/maths.h"
#include "sound/instruments.h"

/* clang-format off */
static const char e_min7[] = "E2  G3  B3  D4  E4";
static const char c_maj[]  = "C2  G3  C4  E4  G4";
static const char d_maj[]  = "D2  F#3 A3  D4  F#4";
static const char g_maj[]  = "G1  G3  B3  D4  G4";
static const char a_min7[] = "A1  G3  A3  C4  E4";
static const char b_7[]    = "B1  F#3 A3  B3  D#4";

static const TuneBar intro[TUNE_PASSAGE_BARS] = {
    {e_min7, NULL},
    {e_min7, NULL},
    {c_maj,  NULL},
    {d_maj,  ".   .   .   .   .   .   .   .   .   .   .   .   B4  -   D5  -"},
};

static const TuneBar riff[TUNE_PASSAGE_BARS] = {
    {e_min7, "E5  -   .   E5  .   .   G5  -   E5  -   D5  -   B4  -   D5  -"},
    {e_min7, "E5  -   .   E5  .   .   B5  -   A5  -   G5  -   A5  -   .   ."},
    {c_maj,  "E5  -   .   E5  .   .   G5  -   E5  -   D5  -   C5  -   E5  -"},
    {d_maj,  "D5  -   -   -   F#5 -   -   -   A5  -   -   G5  -   -   F#5 -"},
};

static const TuneBar answer[TUNE_PASSAGE_BARS] = {
    {e_min7, "E5  -   .   E5  .   .   G5  -   E5  -   D5  -   B4  -   D5  -"},
    {e_min7, "E5  -   .   E5  .   .   B5  -   A5  -   G5  -   A5  -   .   ."},
    {a_min7, "C6  -   .   C6  .   .   B5  -   A5  -   G5  -   E5  -   G5  -"},
    {b_7,    "F#5 -   -   -   -   -   D#5 -   -   -   B4  -   -   -   .   ."},
};

static const TuneBar hook[TUNE_PASSAGE_BARS] = {
    {c_maj,  "G5  -   -   -   E5  -   G5  -   -   -   C6  -   -   -   B5  -"},
    {g_maj,  "B5  -   -   -   -   -   G5  -   -   -   D5  -   G5  -   A5  -"},
    {d_maj,  "A5  -   -   -   F#5 -   A5  -   -   -   D6  -   -   -   A5  -"},
    {e_min7, "B5  -   -   -   -   -   -   -   .   .   B5  -   A5  -   F#5 -"},
};

static const TuneBar home[TUNE_PASSAGE_BARS] = {
    {c_maj,  "G5  -   -   -   E5  -   G5  -   -   -   C6  -   -   -   B5  -"},
    {g_maj,  "B5  -   -   -   -   -   G5  -   -   -   D5  -   G5  -   A5  -"},
    {a_min7, "A5  -   -   B5  -   -   C6  -   B5  -   -   A5  -   -   G5  -"},
    {b_7,    "F#5 -   -   G5  -   -   A5  -   B5  -   -   -   -   -   .   ."},
};

static const TuneBar air[TUNE_PASSAGE_BARS] = {
    {a_min7, "E6  -   -   -   -   -   C6  -   -   -   -   -   A5  -   B5  -"},
    {e_min7, "G5  -   -   -   -   -   B5  -   -   -   -   -   E5  -   -   -"},
    {c_maj,  "E6  -   -   -   -   -   C6  -   -   -   -   -   G5  -   A5  -"},
    {b_7,    "B5  -   -   -   -   -   D#6 -   -   -   -   -   F#6 -   -   -"},
};

static const Groove pushing_off = {
    .kick     = "x.........x.....",
    .hats     = "x.o.x.o.x.o.x.oo",
    .bass     = "r--r--o-.rr-f-o-",
    .arpeggio = "1421421414214243",
    .melody_instrument = &synth_instruments.pulse_lead,
};

static const Groove carving = {
    .kick     = "x.....o...x.....",
    .snare    = "....x..o.o..x...",
    .hats     = "x.x.x.x.x.x.x.O.",
    .bass     = "r--r--o-.rr-f-o-",
    .chords   = "..x...x-...x..x.", .chord_instrument = &synth_instruments.brass,
    .melody_instrument = &synth_instruments.pulse_lead,
};

static const Groove tucked = {
    .kick     = "x..x..x...x..o..",
    .snare    = "....x.......x..o",
    .hats     = "O.xoO.xoO.xoO.xo",
    .bass     = "r-r-r-o-r-r-o-f-",
    .chords   = "x---------------", .chord_instrument = &synth_instruments.strings,
    .arpeggio = "1234321412343214",
    .melody_instrument = &synth_instruments.saw_lead,
};

static const Groove airborne = {
    .kick     = "x...............",
    .snare    = "........x.......",
    .hats     = "o.o.o.o.o.o.o.oo",
    .bass     = "r-----------f---",
    .chords   = "x-----x-----x---", .chord_instrument = &synth_instruments.piano,
    .arpeggio = "1.2.3.4.3.2.4.3.",
    .melody_instrument = &synth_instruments.bell,
};

static const TunePassage passages[] = {
    {intro,  &pushing_off, "....o.o.xoxoxxxx"},
    {riff,   &carving,     NULL},
    {answer, &carving,     "....x..o.ox.x.xx"},
    {riff,   &carving,     NULL},
    {answer, &carving,     "....x.xx11223.xx"},
    {hook,   &tucked,      NULL},
    {home,   &tucked,      "....x..x..x.xoxx"},
    {hook,   &tucked,      NULL},
    {home,   &tucked,      "x..x..x.1.2.3.3."},
    {air,    &airborne,    NULL},
    {air,    &pushing_off, "o.o.o.o.xoxoxxxx"},
};
/* clang-format on */

const Tune slope_tune = {
    .beats_per_minute = 160,
    .bass = &synth_instruments.growl_bass,
    .passages = passages,
    .passage_count = COUNT_OF(passages),
    .repeat_from = 1,
};
