/* "Switchback": A major, with a flat seventh, 168 beats a minute. */
#include "race/tunes/tunes.h"

#include "base/maths.h"
#include "sound/instruments.h"

/* clang-format off */
static const char a_add9[]   = "A1  A3  B3  C#4 E4";
static const char g_over_a[] = "A1  G3  B3  D4  G4";
static const char d_maj[]    = "D2  F#3 A3  D4  F#4";
static const char g_maj7[]   = "G1  G3  B3  D4  F#4";
static const char b_min7[]   = "B1  F#3 A3  B3  D4";
static const char fs_min7[]  = "F#1 F#3 A3  C#4 E4";
static const char e_sus[]    = "E2  A3  B3  D4  E4";
static const char e_maj[]    = "E2  G#3 B3  E4  G#4";
static const char f_maj7[]   = "F1  F3  A3  C4  E4";

static const TuneBar intro[TUNE_PASSAGE_BARS] = {
    {a_add9,   NULL},
    {g_over_a, NULL},
    {d_maj,    NULL},
    {e_sus,    ".   .   .   .   .   .   .   .   .   .   .   .   B4  -   D5  -"},
};

static const TuneBar verse[TUNE_PASSAGE_BARS] = {
    {a_add9,   "E5  -   A5  -   .   .   E5  -   B5  -   -   A5  -   -   E5  -"},
    {g_over_a, "D5  -   G5  -   .   .   D5  -   B5  -   -   A5  -   -   G5  -"},
    {d_maj,    "F#5 -   -   -   -   -   A5  -   F#5 -   E5  -   D5  -   F#5 -"},
    {a_add9,   "E5  -   -   -   -   -   -   -   .   .   .   .   B4  -   D5  -"},
};

static const TuneBar answer[TUNE_PASSAGE_BARS] = {
    {a_add9,   "E5  -   A5  -   .   .   E5  -   B5  -   -   A5  -   -   E5  -"},
    {g_over_a, "D5  -   G5  -   .   .   B5  -   D6  -   -   C#6 -   -   B5  -"},
    {d_maj,    "A5  -   -   -   -   -   F#5 -   A5  -   B5  -   D6  -   B5  -"},
    {e_sus,    "B5  -   -   -   -   -   -   -   -   -   .   .   .   .   .   ."},
};

static const TuneBar hairpins[TUNE_PASSAGE_BARS] = {
    {b_min7,   "D6  -   B5  -   F#5 -   B5  -   D6  -   -   -   C#6 -   B5  -"},
    {fs_min7,  "C#6 -   A5  -   E5  -   A5  -   C#6 -   -   -   B5  -   A5  -"},
    {g_maj7,   "B5  -   G5  -   D5  -   G5  -   B5  -   -   -   A5  -   G5  -"},
    {e_maj,    "G#5 -   -   -   B5  -   -   -   E6  -   -   -   .   .   .   ."},
};

static const TuneBar summit[TUNE_PASSAGE_BARS] = {
    {d_maj,    "F#5 -   -   -   A5  -   -   -   D6  -   -   -   -   -   C#6 -"},
    {e_maj,    "B5  -   -   -   -   -   -   -   -   -   -   -   G#5 -   B5  -"},
    {fs_min7,  "C#6 -   -   -   E6  -   -   -   C#6 -   -   -   B5  -   A5  -"},
    {a_add9,   "E5  -   -   -   -   -   -   -   -   -   -   -   .   .   .   ."},
};

static const TuneBar home[TUNE_PASSAGE_BARS] = {
    {d_maj,    "F#5 -   -   -   A5  -   -   -   D6  -   -   -   -   -   E6  -"},
    {e_maj,    "E6  -   -   -   -   -   D6  -   B5  -   -   -   G#5 -   -   -"},
    {f_maj7,   "A5  -   -   -   -   -   C6  -   -   -   -   -   E6  -   -   -"},
    {g_maj7,   "D6  -   -   -   -   -   B5  -   -   -   -   -   G5  -   -   -"},
};

static const TuneBar thin_air[TUNE_PASSAGE_BARS] = {
    {a_add9,   "C#6 -   -   -   -   -   B5  -   -   -   -   -   E5  -   -   -"},
    {g_over_a, "B5  -   -   -   -   -   A5  -   -   -   -   -   D5  -   -   -"},
    {f_maj7,   "A5  -   -   -   -   -   G5  -   -   -   -   -   C5  -   -   -"},
    {e_sus,    "E5  -   -   -   -   -   A5  -   -   -   -   -   B5  -   -   -"},
};

static const Groove foothills = {
    .kick     = "x.........x.....",
    .hats     = "x.o.x.o.x.o.x.o.",
    .bass     = "r-----r---r-o-f-",
    .arpeggio = "1241241241241234",
    .melody_instrument = &synth_instruments.flute,
};

static const Groove climbing = {
    .kick     = "x.........x.....",
    .snare    = "....x..o....x...",
    .hats     = "x.o.x.o.x.oox.o.",
    .bass     = "r-----r---r-o-f-",
    .chords   = "x--...x-..x-....", .chord_instrument = &synth_instruments.organ,
    .arpeggio = "..4..3....4..3..",
    .melody_instrument = &synth_instruments.flute,
};

static const Groove winding = {
    .kick     = "x.x.......x..o..",
    .snare    = "....x..o.o..x..o",
    .hats     = "x.x.x.x.x.x.x.O.",
    .bass     = "r-r-..o-..r-f-o-",
    .chords   = "x-..x-..x---..x-", .chord_instrument = &synth_instruments.brass,
    .melody_instrument = &synth_instruments.marimba,
};

static const Groove soaring = {
    .kick     = "x.....o...x.....",
    .snare    = "....x....o..x...",
    .hats     = "O.x.x.x.O.x.x.xo",
    .bass     = "r--r--r-r--r--o-",
    .chords   = "x---------------", .chord_instrument = &synth_instruments.strings,
    .arpeggio = "1.234.321.234.34",
    .melody_instrument = &synth_instruments.saw_lead,
};

static const Groove floating = {
    .kick     = "x...............",
    .snare    = "........x.......",
    .hats     = "o.o.o.o.o.o.o.o.",
    .bass     = "r-------------f-",
    .chords   = "x---------------", .chord_instrument = &synth_instruments.strings,
    .arpeggio = "1..2..3.4..3..2.",
    .melody_instrument = &synth_instruments.bell,
};

static const TunePassage passages[] = {
    {intro,    &foothills, "....o..o.ox.x.xx"},
    {verse,    &climbing,  NULL},
    {answer,   &climbing,  "....x..o.o..x.xx"},
    {verse,    &climbing,  NULL},
    {answer,   &climbing,  "....x..x.x11.2.3"},
    {hairpins, &winding,   NULL},
    {hairpins, &climbing,  "x..x..x.xxxx1122"},
    {summit,   &soaring,   NULL},
    {home,     &soaring,   "....x..x..x.xoxx"},
    {summit,   &soaring,   NULL},
    {home,     &soaring,   "1..1..2..2..3.3."},
    {thin_air, &floating,  NULL},
    {thin_air, &foothills, "o.o.o.o.xoxoxxxx"},
};
/* clang-format on */

const Tune switchback_tune = {
    .beats_per_minute = 168,
    .bass = &synth_instruments.growl_bass,
    .passages = passages,
    .passage_count = COUNT_OF(passages),
    .repeat_from = 1,
};
