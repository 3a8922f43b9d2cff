/* "Coast Road": D major, 138 beats a minute. */
#include "race/tunes/tunes.h"

#include "base/maths.h"
#include "sound/instruments.h"

/* clang-format off */
static const char b_min7[]  = "B1  A3  B3  D4  F#4";
static const char g_maj7[]  = "G1  G3  B3  D4  F#4";
static const char d_add9[]  = "D2  A3  D4  E4  F#4";
static const char a_maj[]   = "A1  A3  C#4 E4  A4";
static const char a_7[]     = "A1  A3  C#4 E4  G4";
static const char e_min7[]  = "E2  B3  D4  E4  G4";
static const char fs_min7[] = "F#2 A3  C#4 E4  F#4";
static const char fs_7[]    = "F#2 A#3 C#4 E4  F#4";
static const char d_7[]     = "D2  A3  C4  D4  F#4";

static const TuneBar intro[TUNE_PASSAGE_BARS] = {
    {g_maj7,  NULL},
    {a_maj,   NULL},
    {e_min7,  NULL},
    {fs_7,    ".   .   .   .   .   .   .   .   .   .   .   .   C#5 -   E5  -"},
};

static const TuneBar verse[TUNE_PASSAGE_BARS] = {
    {b_min7,  "F#5 -   .   F#5 -   .   E5  -   D5  -   E5  -   F#5 -   .   ."},
    {g_maj7,  ".   .   B4  -   D5  -   B4  -   A5  -   -   F#5 -   -   -   ."},
    {d_add9,  "F#5 -   .   F#5 -   .   E5  -   D5  -   E5  -   F#5 -   A5  -"},
    {a_maj,   "E5  -   -   -   -   -   -   -   .   .   .   .   A4  -   C#5 -"},
};

static const TuneBar answer[TUNE_PASSAGE_BARS] = {
    {b_min7,  "F#5 -   .   F#5 -   .   E5  -   D5  -   E5  -   F#5 -   .   ."},
    {g_maj7,  ".   .   B4  -   D5  -   B4  -   B5  -   -   A5  -   -   -   ."},
    {e_min7,  "G5  -   .   G5  -   .   F#5 -   E5  -   D5  -   E5  -   G5  -"},
    {fs_7,    "F#5 -   -   -   -   -   -   -   .   .   .   .   E5  -   C#5 -"},
};

static const TuneBar climb[TUNE_PASSAGE_BARS] = {
    {e_min7,  "B4  -   -   E5  -   -   G5  -   -   -   -   -   F#5 -   E5  -"},
    {fs_min7, "C#5 -   -   F#5 -   -   A5  -   -   -   -   -   F#5 -   E5  -"},
    {g_maj7,  "D5  -   -   G5  -   -   B5  -   -   -   -   -   A5  -   G5  -"},
    {a_7,     "A5  -   .   A5  -   .   A5  -   .   .   .   .   E5  -   F#5 A5"},
};

static const TuneBar hook[TUNE_PASSAGE_BARS] = {
    {g_maj7,  "B5  -   -   -   -   -   A5  -   -   -   F#5 -   A5  -   B5  -"},
    {a_7,     "A5  -   -   -   -   -   E5  -   -   -   .   .   E5  -   F#5 G5"},
    {fs_min7, "A5  -   -   -   -   -   F#5 -   -   -   E5  -   F#5 -   A5  -"},
    {b_min7,  "F#5 -   -   -   -   -   D5  -   -   -   .   .   B4  -   D5  E5"},
};

static const TuneBar turn[TUNE_PASSAGE_BARS] = {
    {e_min7,  "G5  -   -   F#5 -   -   E5  -   -   -   B4  -   D5  -   E5  -"},
    {a_7,     "G5  -   -   F#5 -   -   E5  -   -   -   A5  -   -   -   E5  -"},
    {d_add9,  "F#5 -   -   -   -   -   -   -   -   -   .   .   A5  -   .   A5"},
    {d_7,     "C6  -   -   B5  -   -   A5  -   -   -   D5  -   F#5 -   A5  -"},
};

static const TuneBar home[TUNE_PASSAGE_BARS] = {
    {e_min7,  "G5  -   -   A5  -   -   B5  -   -   -   D6  -   -   -   B5  -"},
    {a_7,     "C#6 -   -   B5  -   -   A5  -   -   -   E5  -   F#5 -   A5  -"},
    {d_add9,  "D6  -   -   -   -   -   -   -   -   -   -   -   .   .   .   ."},
    {d_7,     NULL},
};

static const TuneBar coast[TUNE_PASSAGE_BARS] = {
    {g_maj7,  "D6  -   -   -   -   -   B5  -   -   -   -   -   F#5 -   -   -"},
    {fs_min7, "C#6 -   -   -   -   -   A5  -   -   -   -   -   E5  -   -   -"},
    {e_min7,  "B5  -   -   -   -   -   G5  -   -   -   -   -   D5  -   E5  -"},
    {fs_7,    "F#5 -   -   -   -   -   A#5 -   -   -   -   -   C#6 -   -   -"},
};

static const Groove setting_off = {
    .kick     = "x...x...x...x...",
    .hats     = "..x...x...x...xo",
    .bass     = "r-.r-.o-r-.r-.f-",
    .chords   = "x-.x-.x---.x-.x-", .chord_instrument = &synth_instruments.piano,
    .melody_instrument = &synth_instruments.pulse_lead,
};

static const Groove cruising = {
    .kick     = "x.....x.x.......",
    .snare    = "....x.......x..o",
    .hats     = "x.xox.xox.xox.O.",
    .bass     = "r-.r-.o-r-.r-.f-",
    .chords   = "x-.x-.x---.x-.x-", .chord_instrument = &synth_instruments.piano,
    .melody_instrument = &synth_instruments.pulse_lead,
};

static const Groove climbing = {
    .kick     = "x...x...x...x...",
    .snare    = "....x.......x...",
    .hats     = "xoxoxoxoxoxoxoxo",
    .bass     = "r-r-r-r-r-r-r-o-",
    .chords   = "x---------------", .chord_instrument = &synth_instruments.strings,
    .arpeggio = "1234123412341234",
    .melody_instrument = &synth_instruments.pulse_lead,
};

static const Groove flat_out = {
    .kick     = "x...x...x...x...",
    .snare    = "....x.......x...",
    .hats     = "xoO.xoO.xoO.xoO.",
    .bass     = "r-o-r-oor-o-r-of",
    .chords   = "x---..x-..x-.x-.", .chord_instrument = &synth_instruments.brass,
    .arpeggio = "4214214242142142",
    .melody_instrument = &synth_instruments.saw_lead,
};

static const Groove coasting = {
    .kick     = "x.........x.....",
    .snare    = "........o.......",
    .hats     = "o.o.x.o.o.o.x.o.",
    .bass     = "r---------r-f-o-",
    .chords   = "x---------------", .chord_instrument = &synth_instruments.strings,
    .arpeggio = "1.3.2.4.1.3.2.4.",
    .melody_instrument = &synth_instruments.bell,
};

static const TunePassage passages[] = {
    {intro,  &setting_off, "........x.oxx.xx"},
    {verse,  &cruising,    NULL},
    {answer, &cruising,    "....x.....o.x.xx"},
    {verse,  &cruising,    NULL},
    {answer, &cruising,    "....x...x.11.233"},
    {climb,  &climbing,    "x..x..x.11223xxx"},
    {hook,   &flat_out,    NULL},
    {turn,   &flat_out,    "....x.....x.xoxx"},
    {hook,   &flat_out,    NULL},
    {home,   &flat_out,    "x..1..1.2.2.3.3."},
    {coast,  &coasting,    NULL},
    {coast,  &climbing,    "....x...ooooxxxx"},
};
/* clang-format on */

const Tune coast_road_tune = {
    .beats_per_minute = 138,
    .bass = &synth_instruments.round_bass,
    .passages = passages,
    .passage_count = COUNT_OF(passages),
    .repeat_from = 1,
};
