/* "Neon Mile": F sharp minor, 126 beats a minute. */
#include "race/tunes/tunes.h"

#include "base/maths.h"
#include "sound/instruments.h"

/* clang-format off */
static const char fs_min[]  = "F#1 F#3 A3  C#4 F#4";
static const char d_maj7[]  = "D2  A3  C#4 D4  F#4";
static const char a_maj[]   = "A1  A3  C#4 E4  A4";
static const char e_maj[]   = "E2  G#3 B3  E4  G#4";
static const char b_min7[]  = "B1  A3  B3  D4  F#4";
static const char cs_min7[] = "C#2 G#3 B3  C#4 E4";
static const char cs_7[]    = "C#2 G#3 B3  C#4 F4";

static const TuneBar intro[TUNE_PASSAGE_BARS] = {
    {fs_min,  NULL},
    {fs_min,  NULL},
    {d_maj7,  NULL},
    {cs_min7, ".   .   .   .   .   .   .   .   .   .   C#5 -   E5  -   G#5 -"},
};

static const TuneBar verse[TUNE_PASSAGE_BARS] = {
    {fs_min,  "A5  -   -   G#5 -   -   F#5 -   .   .   C#5 -   F#5 -   G#5 -"},
    {fs_min,  "A5  -   -   B5  -   -   G#5 -   -   -   -   -   .   .   .   ."},
    {d_maj7,  "A5  -   -   G#5 -   -   F#5 -   .   .   D5  -   F#5 -   A5  -"},
    {cs_min7, "G#5 -   -   E5  -   -   C#5 -   -   -   -   -   .   .   .   ."},
};

static const TuneBar answer[TUNE_PASSAGE_BARS] = {
    {fs_min,  "A5  -   -   G#5 -   -   F#5 -   .   .   C#5 -   F#5 -   G#5 -"},
    {a_maj,   "A5  -   -   B5  -   -   C#6 -   -   -   -   -   B5  -   A5  -"},
    {b_min7,  "B5  -   -   A5  -   -   F#5 -   D5  -   F#5 -   A5  -   B5  -"},
    {cs_7,    "G#5 -   -   -   -   -   -   -   -   -   .   .   .   .   .   ."},
};

static const TuneBar build[TUNE_PASSAGE_BARS] = {
    {b_min7,  "D5  -   D5  D5  -   F#5 -   -   B5  -   -   -   A5  -   -   -"},
    {cs_min7, "E5  -   E5  E5  -   G#5 -   -   C#6 -   -   -   B5  -   -   -"},
    {d_maj7,  "F#5 -   F#5 F#5 -   A5  -   -   D6  -   -   -   C#6 -   -   -"},
    {e_maj,   "B5  -   -   -   -   -   -   -   .   .   E5  -   A5  -   B5  -"},
};

static const TuneBar hook[TUNE_PASSAGE_BARS] = {
    {d_maj7,  "C#6 -   -   -   -   -   A5  -   F#5 -   -   -   A5  -   C#6 -"},
    {e_maj,   "B5  -   -   -   -   -   G#5 -   E5  -   -   -   G#5 -   B5  -"},
    {cs_min7, "E6  -   -   C#6 -   -   B5  -   G#5 -   -   -   B5  -   -   -"},
    {fs_min,  "A5  -   -   G#5 -   -   F#5 -   -   -   E5  -   A5  -   B5  -"},
};

static const TuneBar home[TUNE_PASSAGE_BARS] = {
    {d_maj7,  "C#6 -   -   -   -   -   A5  -   F#5 -   -   -   A5  -   C#6 -"},
    {e_maj,   "E6  -   -   -   -   -   D6  -   C#6 -   -   -   B5  -   -   -"},
    {b_min7,  "D6  -   -   C#6 -   -   B5  -   A5  -   -   -   F#5 -   -   -"},
    {cs_7,    "G#5 -   -   -   F5  -   -   -   G#5 -   -   -   C#6 -   -   -"},
};

static const TuneBar tunnel[TUNE_PASSAGE_BARS] = {
    {fs_min,  "C#6 -   .   .   F#5 -   C#6 -   -   -   B5  -   A5  -   -   -"},
    {e_maj,   "B5  -   .   .   E5  -   B5  -   -   -   A5  -   G#5 -   -   -"},
    {d_maj7,  "A5  -   .   .   D5  -   A5  -   -   -   G#5 -   F#5 -   -   -"},
    {cs_7,    "F5  -   -   -   -   -   G#5 -   -   -   -   -   .   .   .   ."},
};

static const Groove idling = {
    .kick     = "x...x...x...x...",
    .hats     = "..x...x...x...x.",
    .bass     = "r.oor.oor.oor.oo",
    .arpeggio = "1.341.341.341.43",
    .melody_instrument = &synth_instruments.pulse_lead,
};

static const Groove prowling = {
    .kick     = "x...x...x...x...",
    .snare    = "....x.......x...",
    .hats     = "o.x.o.x.o.x.o.xo",
    .bass     = "r.oor.oor.oor.oo",
    .chords   = "x-----x-------..", .chord_instrument = &synth_instruments.strings,
    .arpeggio = "..4...3...4..3.2",
    .melody_instrument = &synth_instruments.pulse_lead,
};

static const Groove building = {
    .kick     = "x...x...x...x.x.",
    .snare    = "....x.......x...",
    .hats     = "xoxoxoxoxoxoxoxo",
    .bass     = "rrorrrorrrorrror",
    .chords   = "x-.x-.x-x---x---", .chord_instrument = &synth_instruments.brass,
    .melody_instrument = &synth_instruments.pulse_lead,
};

static const Groove lit_up = {
    .kick     = "x...x...x...x...",
    .snare    = "....x.......x..o",
    .hats     = "o.O.o.O.o.O.o.Oo",
    .bass     = "r-o-r-o-r-o-r-of",
    .chords   = "x---------------", .chord_instrument = &synth_instruments.strings,
    .arpeggio = "1324132413241324",
    .melody_instrument = &synth_instruments.saw_lead,
};

static const Groove underground = {
    .kick     = "x.....x.........",
    .snare    = "............x...",
    .hats     = "o.o.o.o.o.o.o.o.",
    .bass     = "r-----r-----o-f-",
    .chords   = "x---------------", .chord_instrument = &synth_instruments.strings,
    .arpeggio = "4..3..2.4..3..1.",
    .melody_instrument = &synth_instruments.bell,
};

static const TunePassage passages[] = {
    {intro,  &idling,      "........x..x.xxx"},
    {verse,  &prowling,    NULL},
    {answer, &prowling,    "....x.......x.xx"},
    {verse,  &prowling,    NULL},
    {answer, &prowling,    "....x...1.1.2.33"},
    {build,  &building,    "x.x.x.x.xxxxxxxx"},
    {hook,   &lit_up,      NULL},
    {home,   &lit_up,      "....x.....x.x.xx"},
    {hook,   &lit_up,      NULL},
    {home,   &lit_up,      "1..1..2.2..3..3."},
    {tunnel, &underground, NULL},
    {tunnel, &prowling,    "....x...o.o.xxxx"},
};
/* clang-format on */

const Tune neon_mile_tune = {
    .beats_per_minute = 126,
    .bass = &synth_instruments.growl_bass,
    .passages = passages,
    .passage_count = COUNT_OF(passages),
    .repeat_from = 1,
};
