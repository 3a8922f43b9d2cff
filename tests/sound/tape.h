/* Records the sound and measures what comes out. Places on the tape are in frames. */
#pragma once

#include <math.h>

#include "common/sound/sound.h"
#include "tests/support/test.h"

enum { TAPE_FRAMES = 2400000, LEFT = 0, RIGHT = 1 };

typedef struct {
    int rate_hz;
    bool full;
} TapeSetting;

extern TapeSetting as_desktop, as_console;

/* One test for each, whose state is the setting. */
#define ON_BOTH(test)                                                                              \
    {#test " (desktop)", test, NULL, NULL, &as_desktop},                                           \
    {                                                                                              \
#test " (console)", test, NULL, NULL, &as_console                                          \
    }

extern Sound sound;
extern int16_t tape[TAPE_FRAMES][SOUND_CHANNELS];
extern int taped, second; /* Frames: so far, and in a second */

void rewind_tape(const TapeSetting *setting);

/* The events happen in the first tick alone. */
void record(Cues cues, SoundMix mix, int ticks);

/* Root mean square, as a share of full scale. The rest are of the left channel. */
double channel_loudness(int channel, int from, int to);
double loudness(int from, int to);

int peak(int from, int to);

/* The largest second difference: tiny for low tones, and the height of the step for a click. */
int sharpest(int from, int to);

/* Of one frequency. */
double strength(int from, int to, double hertz);

/* The strongest frequency within three semitones is within a fifth of one. */
void assert_pitch(int from, int to, double hertz);
