#include "tests/sound/tape.h"

#include <stdlib.h>
#include <string.h>

TapeSetting as_desktop = {48000, true}, as_console = {22050, false};

Sound sound;
int16_t tape[TAPE_FRAMES][SOUND_CHANNELS];
int taped, second;

static int ticks_taped;

void rewind_tape(const TapeSetting *setting)
{
    static SynthExtra extra;
    memset(&sound, 0, sizeof sound);
    synth_start(&sound.synth, setting->rate_hz, setting->full ? &extra : NULL);
    second = setting->rate_hz;
    taped = ticks_taped = 0;
}

void record(Cues cues, SoundMix mix, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        int end = ++ticks_taped * second / TICKS_PER_SECOND;
        assert_in_range(end, 0, TAPE_FRAMES);
        sound_feed(&sound, &cues, mix);
        sound_render(&sound, tape[taped], end - taped);
        taped = end;
        cues.events = 0;
    }
}

double channel_loudness(int channel, int from, int to)
{
    double sum = 0;
    for (int i = from; i < to; i++)
        sum += (double)tape[i][channel] * tape[i][channel];
    return sqrt(sum / (to - from)) / INT16_MAX;
}

double loudness(int from, int to)
{
    return channel_loudness(LEFT, from, to);
}

int peak(int from, int to)
{
    int most = 0;
    for (int i = from; i < to; i++)
        most = max_int(most, max_int(abs(tape[i][0]), abs(tape[i][1])));
    return most;
}

int sharpest(int from, int to)
{
    int most = 0;
    for (int i = max_int(from, 2); i < to; i++)
        most = max_int(most, abs(tape[i][0] - 2 * tape[i - 1][0] + tape[i - 2][0]));
    return most;
}

/* By Goertzel's method under a Hann window. */
double strength(int from, int to, double hertz)
{
    double twice_cosine = 2 * cos(hertz * TURN / second);
    double last = 0;
    double before = 0;
    for (int i = from; i < to; i++) {
        double window = 1 - cosine(TURN * (float)(i - from) / (float)(to - from));
        double next = tape[i][0] * window + twice_cosine * last - before;
        before = last;
        last = next;
    }
    return sqrt(last * last + before * before - twice_cosine * last * before);
}

void assert_pitch(int from, int to, double hertz)
{
    int best = 0;
    double most = 0;
    for (int cents = -300; cents <= 300; cents += 10) {
        double found = strength(from, to, hertz * exp2(cents / 1200.0));
        if (found > most) {
            most = found;
            best = cents;
        }
    }
    assert_true(most > 0 && abs(best) <= 20);
}
