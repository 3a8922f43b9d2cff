/* Renders the synthesiser and measures what comes out. Each tune is left in the build folder as
 * raw samples, to be heard with: play -t s16 -r 48000 -c 2 race.raw */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/sound/sound.h"
#include "host/file.h"
#include "race/tune.h"
#include "slope/tune.h"
#include "sound/instruments.h"
#include "tests/support/test.h"

enum { SECOND = 48000, TICK = SECOND / TICKS_PER_SECOND, LONGEST_S = 90 };

static Sound sound;
static int16_t tape[LONGEST_S * SECOND][SOUND_CHANNELS];
static int taped; /* Frames */

static const SoundMix loud = {.volume = 1};

static void rewind_tape(void)
{
    static SynthExtra extra;
    memset(&sound, 0, sizeof sound);
    synth_start(&sound.synth, SECOND, &extra);
    taped = 0;
}

static void record(Cues cues, SoundMix mix, int ticks)
{
    for (int i = 0; i < ticks; i++, taped += TICK) {
        sound_feed(&sound, &cues, mix);
        sound_render(&sound, tape[taped], TICK);
        cues.events = 0;
    }
}

static double loudness(int from, int to)
{
    double sum = 0;
    for (int i = from; i < to; i++)
        sum += (double)tape[i][0] * tape[i][0];
    return sqrt(sum / (to - from)) / INT16_MAX;
}

static int peak(int from, int to)
{
    int most = 0;
    for (int i = from; i < to; i++)
        most = max_int(most, max_int(abs(tape[i][0]), abs(tape[i][1])));
    return most;
}

/* The largest second difference: tiny for low tones, and the height of the step for a click. */
static int sharpest(int from, int to)
{
    int most = 0;
    for (int i = max_int(from, 2); i < to; i++)
        most = max_int(most, abs(tape[i][0] - 2 * tape[i - 1][0] + tape[i - 2][0]));
    return most;
}

/* The strength of one frequency, by Goertzel's method under a Hann window. */
static double strength(int from, int to, double hertz)
{
    double twice_cosine = 2 * cos(hertz * TURN / SECOND);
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

/* The strongest frequency within three semitones is within a fifth of one. */
static void assert_pitch(int from, int to, double hertz)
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

static void the_engines_pitch_follows_the_revs_and_load_makes_it_louder(void **state)
{
    (void)state;
    const float revs[] = {0.15f, 0.4f, 0.7f, 1};
    for (int i = 0; i < COUNT_OF(revs); i++) {
        rewind_tape();
        record((Cues){.revs = revs[i]}, loud, 60);
        record((Cues){.revs = revs[i], .load = 1}, loud, 60);
        assert_pitch(SECOND / 2, SECOND, revs[i] * 8400 / 60 * 4); /* Four firings a turn */
        assert_true(loudness(SECOND * 3 / 2, taped) > 1.2 * loudness(SECOND / 2, SECOND));
    }
}

static void the_countdown_is_in_tune(void **state)
{
    (void)state;
    rewind_tape();
    record((Cues){.events = CUE_COUNT}, loud, 60);
    record((Cues){.events = CUE_GO}, loud, 60);
    assert_pitch(0, SECOND / 6, 440);
    assert_pitch(SECOND, SECOND * 3 / 2, 880);
}

static void every_level_is_heard_and_comes_and_goes_gently(void **state)
{
    (void)state;
    const Cues levels[] = {{.revs = 1, .load = 1}, {.skid = 1}, {.rough = 1},
                           {.scrape = 1},          {.roll = 1}, {.wind = 1}};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        rewind_tape();
        record((Cues){0}, loud, 30);
        record(levels[i], loud, 60);
        int stop = taped;
        record((Cues){0}, loud, 120);
        double full = loudness(SECOND, stop);
        assert_int_equal(peak(0, SECOND / 2), 0);
        assert_true(full > 0.02 && full < 0.2);
        assert_true(loudness(SECOND / 2, SECOND / 2 + 48) < full / 8);
        assert_true(loudness(stop, stop + 480) > full / 3);
        assert_true(sharpest(stop, taped) < 1.3 * sharpest(SECOND, stop));
        assert_int_equal(peak(taped - TICK, taped), 0);
    }
}

static void every_event_is_heard_and_starts_and_ends_at_zero(void **state)
{
    (void)state;
    for (unsigned event = 1; event <= CUE_MENU_CHOOSE; event *= 2) {
        rewind_tape();
        record((Cues){0}, loud, 30);
        record((Cues){.events = (uint16_t)event}, loud, 180);
        int end = taped;
        while (end > 0 && peak(end - 1, end) == 0)
            end--;
        assert_in_range(end, SECOND * 6 / 10, taped - TICK);
        assert_in_range(peak(0, taped), 3000, 30000);
        assert_in_range(peak(SECOND / 2, SECOND / 2 + 1), 0, 200);
        assert_in_range(peak(end - 16, end), 0, 30);
    }
}

static void volume_and_mute_do_not_click(void **state)
{
    (void)state;
    const Cues idling = {.revs = 0.15f}; /* So smooth that a step stands out */
    Random random = {1};
    rewind_tape();
    record(idling, loud, 600);
    int steady = sharpest(0, taped);
    double full = loudness(SECOND, taped);
    assert_true(steady * 20 < peak(0, taped));
    rewind_tape();
    for (int i = 0; i < 200; i++)
        record(idling, (SoundMix){.volume = random_float(&random, 0, 1), .muted = i % 2}, 3);
    assert_true(sharpest(0, taped) <= steady * 1.2);

    record(idling, (SoundMix){.volume = 0.5f}, 120);
    assert_true(fabs(loudness(taped - SECOND, taped) / full - 0.25) < 0.03);
    record(idling, (SoundMix){.tune = &race_tune, .volume = 1, .muted = true}, 30);
    assert_int_equal(peak(taped - SECOND / 4, taped), 0);
}

static void everything_at_once_neither_clips_nor_runs_out_of_voices(void **state)
{
    (void)state;
    rewind_tape();
    for (int i = 0; i < 300; i++)
        record((Cues){1, 1, 1, 1, 1, 1, 1, 1, CUE_CRASH | CUE_BUMP | CUE_POINT | CUE_CHECKPOINT},
               (SoundMix){.tune = &race_tune, .volume = 1}, 1);
    assert_int_equal(sound.synth.notes.stolen, 0);
    for (int i = 0; i < 120; i++)
        record((Cues){9, -1, NAN, INFINITY, 9, 9, NAN, NAN, 0xFFFF},
               (SoundMix){&slope_tune, 9, false}, 1);
    assert_in_range(peak(0, taped), 16000, 32000);
    int flat = 0;
    for (int i = 2; i < taped; i++)
        flat +=
            abs(tape[i][0]) > 20000 && tape[i][0] == tape[i - 1][0] && tape[i][0] == tape[i - 2][0];
    assert_in_range(flat, 0, 2);
}

static void assert_whole_line(const char *line, const char *marks)
{
    assert_true(!line || (strlen(line) == TUNE_BAR_STEPS && strspn(line, marks) == TUNE_BAR_STEPS));
}

static void assert_names(const char *line, int count)
{
    assert_in_range(strlen(line), (count - 1) * TUNE_NAME_WIDTH + 1, count * TUNE_NAME_WIDTH - 1);
    for (int i = 0; i < count; i++)
        assert_non_null(strchr("ABCDEFG-.", line[i * TUNE_NAME_WIDTH]));
}

static void assert_well_written(const TunePassage *passage)
{
    const Groove *groove = passage->groove;
    assert_whole_line(groove->kick, "xo.");
    assert_whole_line(groove->snare, "xo123.");
    assert_whole_line(passage->fill, "xo123.");
    assert_whole_line(groove->hats, "xoO.");
    assert_whole_line(groove->bass, "rfo-.");
    assert_whole_line(groove->chords, "x-.");
    assert_whole_line(groove->arpeggio, "1234.");
    for (const TuneBar *bar = passage->bars; bar < passage->bars + TUNE_PASSAGE_BARS; bar++) {
        assert_names(bar->chord, 1 + TUNE_CHORD_NOTES);
        if (bar->melody)
            assert_names(bar->melody, TUNE_BAR_STEPS);
    }
}

/* `first_hz` is the melody's note at the start of the second passage. */
static void check_tune(const Tune *tune, double first_hz, const char *path)
{
    int step = 15 * SECOND / tune->beats_per_minute;
    int passage = TUNE_PASSAGE_BARS * TUNE_BAR_STEPS * 15 * SECOND / tune->beats_per_minute;
    for (int i = 0; i < tune->passage_count; i++)
        assert_well_written(&tune->passages[i]);

    rewind_tape();
    record((Cues){0}, (SoundMix){.tune = tune, .volume = 1},
           (tune->passage_count * passage + SECOND) / TICK);
    Problem problem;
    assert_true(file_replace(path, tape, taped * sizeof tape[0], &problem));
    assert_int_equal(sound.synth.music.voices.stolen, 0);
    assert_in_range(peak(0, taped), 10000, 26000);
    for (int at = 0; at + SECOND <= taped; at += SECOND)
        assert_true(loudness(at, at + SECOND) > 0.04);
    assert_pitch(passage, passage + 2 * step, first_hz);
    int again = tune->passage_count * passage;
    assert_pitch(again, again + 2 * step, first_hz);

    int stop = taped;
    record((Cues){0}, loud, 30);
    assert_true(loudness(stop, stop + SECOND / 10) > 0.02);
    assert_int_equal(peak(taped - TICK, taped), 0);
}

static void each_tune_plays_in_tune_repeats_and_fades_out(void **state)
{
    (void)state;
    check_tune(&race_tune, 739.99, "race.raw");
    check_tune(&slope_tune, 659.26, "slope.raw");
}

static void the_size_of_the_devices_buffer_makes_no_difference(void **state)
{
    (void)state;
    const Cues cues = {.revs = 0.6f, .skid = 0.5f, .events = CUE_GO};
    const SoundMix mix = {.tune = &slope_tune, .volume = 0.8f};
    rewind_tape();
    record(cues, mix, 60);
    rewind_tape();
    sound_feed(&sound, &cues, mix);
    Random random = {1};
    while (taped < SECOND) {
        int frames = random_int(&random, 0, 100);
        sound_render(&sound, tape[SECOND + taped], frames);
        taped += frames;
    }
    assert_memory_equal(tape[0], tape[SECOND], SECOND * sizeof tape[0]);
}

static void a_game_plays_its_own_effect_on_a_bare_synth(void **state)
{
    (void)state;
    static const Instrument flute = {
        WAVE_SINE,        .tone = 0.2f, .fall_s = 1, .sustain = 1, .release_fall_s = 0.01f,
        .cutoff_hz = 9000};
    const Note effect[] = {{&flute, 69, 0, 0.2f, 1, 0}, {&flute, 76, 0.4f, 0.2f, 1, 0}};
    rewind_tape();
    synth_play_effect(&sound.synth, effect, COUNT_OF(effect));
    synth_render(&sound.synth, tape[0], SECOND);
    assert_pitch(0, SECOND / 5, 440);
    assert_pitch(2 * SECOND / 5, 3 * SECOND / 5, 659.26);
    assert_int_equal(peak(SECOND - TICK, SECOND), 0);
}

/* ASan sees any reading past the end of a line. */
static void a_slow_tune_with_flats_short_lines_and_slips_plays_what_it_can(void **state)
{
    (void)state;
    static const TuneBar bars[TUNE_PASSAGE_BARS] = {{NULL, "Bb4 -   -"}, {"H2 C", "x#  C   C#"}};
    const Groove groove = {.bass = "rf",
                           .chords = "x",
                           .arpeggio = "19~ ",
                           .melody_instrument = &synth_instruments.pulse_lead};
    const Tune tune = {90, NULL, &(TunePassage){bars, &groove, NULL}, 1, 7};
    int bar = 4 * SECOND * 60 / 90;
    rewind_tape();
    synth_set_tune(&sound.synth, &tune);
    synth_render(&sound.synth, tape[0], 5 * bar);
    assert_pitch(0, SECOND / 5, 466.16);
    assert_in_range(peak(bar, 4 * bar), 0, 20);
    assert_pitch(4 * bar, 4 * bar + SECOND / 5, 466.16);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_engines_pitch_follows_the_revs_and_load_makes_it_louder),
        cmocka_unit_test(the_countdown_is_in_tune),
        cmocka_unit_test(every_level_is_heard_and_comes_and_goes_gently),
        cmocka_unit_test(every_event_is_heard_and_starts_and_ends_at_zero),
        cmocka_unit_test(volume_and_mute_do_not_click),
        cmocka_unit_test(everything_at_once_neither_clips_nor_runs_out_of_voices),
        cmocka_unit_test(each_tune_plays_in_tune_repeats_and_fades_out),
        cmocka_unit_test(the_size_of_the_devices_buffer_makes_no_difference),
        cmocka_unit_test(a_game_plays_its_own_effect_on_a_bare_synth),
        cmocka_unit_test(a_slow_tune_with_flats_short_lines_and_slips_plays_what_it_can),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
