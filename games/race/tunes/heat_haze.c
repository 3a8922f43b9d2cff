/* "Heat Haze": B minor, 148 beats a minute. */
#include "race/tunes/tunes.h"

#include "base/maths.h"
#include "sound/instruments.h"

/* clang-format off */
static const char b_min[]  = "B1  F#3 B3  D4  F#4";
static const char a_maj[]  = "A1  A3  C#4 E4  A4";
static const char g_maj[]  = "G1  G3  B3  D4  G4";
static const char fs_maj[] = "F#1 F#3 A#3 C#4 F#4";
static const char e_min[]  = "E2  G3  B3  E4  G4";
static const char d_maj[]  = "D2  F#3 A3  D4  F#4";
static const char c_maj[]  = "C2  G3  C4  E4  G4";

static const TuneBar intro[TUNE_PASSAGE_BARS] = {
    {b_min,  "B3  -   -   -   -   -   -   -   -   -   -   -   .   .   .   ."},
    {b_min,  "F#4 -   -   E4  -   -   D4  -   B3  -   -   -   -   -   -   -"},
    {g_maj,  "D4  -   -   -   -   -   -   -   -   -   -   -   .   .   .   ."},
    {fs_maj, "C#4 -   -   -   -   -   -   -   .   .   .   .   F#4 -   A#4 -"},
};

static const TuneBar verse[TUNE_PASSAGE_BARS] = {
    {b_min,  "B4  -   -   -   -   -   F#4 -   B4  -   C#5 -   D5  -   -   -"},
    {a_maj,  "C#5 -   -   D5  C#5 -   A4  -   E4  -   -   -   -   -   .   ."},
    {g_maj,  "G4  -   -   -   -   -   D4  -   G4  -   A4  -   B4  -   -   -"},
    {fs_maj, "A#4 -   -   B4  A#4 -   G4  -   F#4 -   -   -   F#4 -   A#4 -"},
};

static const TuneBar answer[TUNE_PASSAGE_BARS] = {
    {b_min,  "B4  -   -   -   -   -   F#4 -   B4  -   D5  -   F#5 -   -   -"},
    {a_maj,  "E5  -   -   F#5 E5  -   C#5 -   A4  -   -   -   C#5 -   E5  -"},
    {g_maj,  "D5  -   -   E5  D5  -   B4  -   G4  -   B4  -   D5  -   B4  -"},
    {fs_maj, "C#5 -   -   -   -   -   -   -   -   -   .   .   .   .   .   ."},
};

static const TuneBar rise[TUNE_PASSAGE_BARS] = {
    {e_min,  "E5  -   E5  E5  E5  -   F#5 -   G5  -   -   -   -   -   E5  -"},
    {b_min,  "D5  -   D5  D5  D5  -   E5  -   F#5 -   -   -   -   -   D5  -"},
    {c_maj,  "E5  -   E5  E5  E5  -   G5  -   C6  -   -   -   -   -   B5  -"},
    {fs_maj, "A#5 -   -   -   -   -   -   -   .   .   F#5 -   G5  -   A#5 -"},
};

static const TuneBar hook[TUNE_PASSAGE_BARS] = {
    {g_maj,  "B5  -   -   -   -   -   -   -   -   -   A5  -   G5  -   B5  -"},
    {d_maj,  "A5  -   -   -   -   -   F#5 -   D5  -   -   -   E5  -   F#5 -"},
    {e_min,  "G5  -   -   -   -   -   F#5 -   E5  -   G5  -   B5  -   G5  -"},
    {b_min,  "F#5 -   -   -   -   -   -   -   -   -   F#5 -   G5  -   A5  -"},
};

static const TuneBar home[TUNE_PASSAGE_BARS] = {
    {g_maj,  "B5  -   -   -   -   -   D6  -   -   -   C#6 -   B5  -   D6  -"},
    {a_maj,  "C#6 -   -   -   -   -   A5  -   E5  -   -   -   A5  -   C#6 -"},
    {fs_maj, "C#6 -   -   B5  -   -   A#5 -   G5  -   -   F#5 -   -   A#5 -"},
    {b_min,  "B5  -   -   -   -   -   -   -   -   -   -   -   .   .   .   ."},
};

static const TuneBar mirage[TUNE_PASSAGE_BARS] = {
    {b_min,  "F#5 -   -   -   B5  -   -   -   -   -   -   -   C#6 -   D6  -"},
    {c_maj,  "E6  -   -   -   -   -   C6  -   G5  -   -   -   -   -   -   -"},
    {b_min,  "D6  -   -   -   B5  -   -   -   -   -   -   -   F#5 -   G5  -"},
    {fs_maj, "F#5 -   -   -   -   -   G5  F#5 C#5 -   -   -   -   -   .   ."},
};

static const Groove saddling = {
    .kick     = "x.......x.......",
    .hats     = "x.oox.oox.oox.oo",
    .bass     = "r-rrr-rrr-rrf-ff",
    .chords   = "x---------------", .chord_instrument = &synth_instruments.organ,
    .melody_instrument = &synth_instruments.twang,
};

static const Groove galloping = {
    .kick     = "x.....x.x.......",
    .snare    = "....x.......x...",
    .hats     = "x.oox.oox.oox.oo",
    .bass     = "r-rrf-ffr-rrf-ff",
    .chords   = "..x-..x...x-..x.", .chord_instrument = &synth_instruments.organ,
    .melody_instrument = &synth_instruments.twang,
};

static const Groove charging = {
    .kick     = "x...x...x...x...",
    .snare    = "..oox.....oox.o.",
    .hats     = "x.x.x.x.x.x.x.x.",
    .bass     = "r-rrr-rrr-rrr-o-",
    .chords   = "x-.xx-..x-----..", .chord_instrument = &synth_instruments.brass,
    .arpeggio = "1.2.3.4.1.2.3.4.",
    .melody_instrument = &synth_instruments.pulse_lead,
};

static const Groove wide_open = {
    .kick     = "x.....x.x.....o.",
    .snare    = "....x.......x...",
    .hats     = "x.ooO.oox.ooO.oo",
    .bass     = "r-rrf-ffo-oof-ff",
    .chords   = "x---------------", .chord_instrument = &synth_instruments.strings,
    .arpeggio = "1.341.341.341.32",
    .melody_instrument = &synth_instruments.saw_lead,
};

static const Groove shimmering = {
    .kick     = "x.........o.....",
    .snare    = "......3.....3.2.",
    .hats     = "o.ooo.ooo.ooo.oo",
    .bass     = "r-------r---f---",
    .chords   = "x---------------", .chord_instrument = &synth_instruments.strings,
    .arpeggio = "4.3.2.1.4.3.2.1.",
    .melody_instrument = &synth_instruments.flute,
};

static const TunePassage passages[] = {
    {intro,  &saddling,   "........3.333.xx"},
    {verse,  &galloping,  NULL},
    {answer, &galloping,  "....x.....xxx.x."},
    {verse,  &galloping,  NULL},
    {answer, &galloping,  "....x...1.112.33"},
    {rise,   &charging,   "x.xxx.xx1.2.3.xx"},
    {hook,   &wide_open,  NULL},
    {home,   &wide_open,  "....x.....xxx.xx"},
    {mirage, &shimmering, NULL},
    {mirage, &galloping,  "x.xxx.xxx.xxxxxx"},
    {hook,   &wide_open,  NULL},
    {home,   &wide_open,  "1.112.223.333.x."},
};
/* clang-format on */

const Tune heat_haze_tune = {
    .beats_per_minute = 148,
    .bass = &synth_instruments.round_bass,
    .passages = passages,
    .passage_count = COUNT_OF(passages),
    .repeat_from = 1,
};
