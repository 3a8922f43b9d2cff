/* The vehicles, the effects and the volume, in both settings of the synthesiser. */
#include <stdlib.h>

#include "race/tunes/tunes.h"
#include "slope/tune.h"
#include "sound/instruments.h"
#include "tests/sound/tape.h"

static const SoundMix loud = {.volume = 1};

static void the_engines_pitch_follows_the_revs_and_load_makes_it_louder(void **state)
{
    const float revs[] = {0.15f, 0.4f, 0.7f, 1};
    for (int i = 0; i < COUNT_OF(revs); i++) {
        rewind_tape(*state);
        record((Cues){.revs = revs[i]}, loud, 60);
        record((Cues){.revs = revs[i], .load = 1}, loud, 60);
        assert_pitch(second / 2, second, revs[i] * 8400 / 60 * 4); /* Four firings a turn */
        assert_true(loudness(second * 3 / 2, taped) > 1.2 * loudness(second / 2, second));
    }
}

static void the_countdown_is_in_tune(void **state)
{
    rewind_tape(*state);
    record((Cues){.events = CUE_COUNT}, loud, 60);
    record((Cues){.events = CUE_GO}, loud, 60);
    assert_pitch(0, second / 6, 440);
    assert_pitch(second, second * 3 / 2, 880);
}

static void every_level_is_heard_and_comes_and_goes_gently(void **state)
{
    const Cues levels[] = {{.revs = 1, .load = 1},
                           {.skid = 1},
                           {.rough = 1},
                           {.scrape = 1},
                           {.roll = 1},
                           {.wind = 1},
                           {.boost = 1}};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        rewind_tape(*state);
        record((Cues){0}, loud, 30);
        record(levels[i], loud, 60);
        int stop = taped;
        record((Cues){0}, loud, 120);
        double full = loudness(second, stop);
        assert_int_equal(peak(0, second / 2), 0);
        assert_true(full > 0.02 && full < 0.2);
        assert_true(loudness(second / 2, second / 2 + second / 1000) < full / 8);
        assert_true(loudness(stop, stop + second / 100) > full / 3);
        assert_true(sharpest(stop, taped) < 1.3 * sharpest(second, stop));
        assert_int_equal(peak(taped - second / 60, taped), 0);
    }
}

static void every_event_is_heard_and_starts_and_ends_at_zero(void **state)
{
    for (unsigned event = 1; event < 1U << EFFECT_COUNT; event *= 2) {
        rewind_tape(*state);
        record((Cues){0}, loud, 30);
        record((Cues){.events = event}, loud, 180);
        int end = taped;
        while (end > 0 && peak(end - 1, end) == 0)
            end--;
        assert_in_range(end, second * 6 / 10, taped - second / 60);
        assert_in_range(peak(0, taped), 3000, 30000);
        assert_in_range(peak(second / 2, second / 2 + 1), 0, 200);
        assert_in_range(peak(end - second / 3000, end), 0, 30);
    }
}

static void volume_and_mute_do_not_click(void **state)
{
    const Cues idling = {.revs = 0.15f}; /* So smooth that a step stands out */
    Random random = {1};
    rewind_tape(*state);
    record(idling, loud, 600);
    int steady = sharpest(0, taped);
    double full = loudness(second, taped);
    assert_true(steady * 20 < peak(0, taped));
    rewind_tape(*state);
    for (int i = 0; i < 200; i++)
        record(idling, (SoundMix){.volume = random_float(&random, 0, 1), .muted = i % 2}, 3);
    assert_true(sharpest(0, taped) <= steady * 1.2);

    record(idling, (SoundMix){.volume = 0.5f}, 120);
    assert_true(fabs(loudness(taped - second, taped) / full - 0.25) < 0.03);
    record(idling,
           (SoundMix){.tune = &coast_road_tune, .volume = 1, .music_volume = 1, .muted = true}, 30);
    assert_int_equal(peak(taped - second / 4, taped), 0);
}

static void everything_at_once_neither_clips_nor_runs_the_full_sound_out_of_voices(void **state)
{
    rewind_tape(*state);
    for (int i = 0; i < 300; i++)
        record((Cues){1, 1, 1, 1, 1, 1, 1, 1, CUE_CRASH | CUE_BUMP | CUE_POINT | CUE_CHECKPOINT},
               (SoundMix){.tune = &coast_road_tune, .volume = 1, .music_volume = 1}, 1);
    assert_true(!sound.synth.block.format.full || sound.synth.notes.stolen == 0);
    for (int i = 0; i < 120; i++)
        record((Cues){9, -1, NAN, INFINITY, 9, 9, NAN, NAN, UINT32_MAX},
               (SoundMix){.tune = &slope_tune, .volume = 9, .music_volume = 9}, 1);
    assert_in_range(peak(0, taped), 16000, 32000);
    int flat = 0;
    for (int i = 2; i < taped; i++)
        flat +=
            abs(tape[i][0]) > 20000 && tape[i][0] == tape[i - 1][0] && tape[i][0] == tape[i - 2][0];
    assert_in_range(flat, 0, 2);
}

static void the_size_of_the_devices_buffer_makes_no_difference(void **state)
{
    const Cues cues = {.revs = 0.6f, .skid = 0.5f, .events = CUE_GO};
    const SoundMix mix = {.tune = &slope_tune, .volume = 0.8f, .music_volume = 1};
    rewind_tape(*state);
    record(cues, mix, 60);
    rewind_tape(*state);
    sound_feed(&sound, &cues, mix);
    Random random = {1};
    while (taped < second) {
        int frames = random_int(&random, 0, 100);
        sound_render(&sound, tape[second + taped], frames);
        taped += frames;
    }
    assert_memory_equal(tape[0], tape[second], second * sizeof tape[0]);
}

static void a_game_plays_its_own_effect_on_a_bare_synth(void **state)
{
    static const Instrument flute = {
        WAVE_SINE,        .tone = 0.2f, .fall_s = 1, .sustain = 1, .release_fall_s = 0.01f,
        .cutoff_hz = 9000};
    const Note effect[] = {{&flute, 69, 0, 0.2f, 1, 0}, {&flute, 76, 0.4f, 0.2f, 1, 0}};
    rewind_tape(*state);
    synth_play_effect(&sound.synth, effect, COUNT_OF(effect));
    synth_render(&sound.synth, tape[0], second);
    assert_pitch(0, second / 5, 440);
    assert_pitch(2 * second / 5, 3 * second / 5, 659.26);
    assert_int_equal(peak(second - second / 60, second), 0);
}

static void notes_and_the_engine_are_in_tune_at_any_rate(void **state)
{
    (void)state;
    Random random = {7};
    for (int i = 0; i < 6; i++) {
        int rate_hz = i ? random_int(&random, SYNTH_LOWEST_RATE_HZ, 96000) : SYNTH_LOWEST_RATE_HZ;
        rewind_tape(&(TapeSetting){rate_hz, i % 2});
        record((Cues){.events = CUE_GO}, loud, 60);
        record((Cues){.revs = 0.5f}, loud, 45);
        assert_pitch(0, second / 4, 880);
        assert_pitch(taped - second / 4, taped, ENGINE_RED_LINE_HZ / 2);
    }
}

static void the_console_is_as_loud_as_the_desktop(void **state)
{
    (void)state;
    const Cues levels[] = {{.revs = 0.8f, .load = 1},
                           {.skid = 1},
                           {.rough = 1},
                           {.scrape = 1},
                           {.roll = 1},
                           {.wind = 1},
                           {.boost = 1},
                           {.events = CUE_CRASH}};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        rewind_tape(&as_desktop);
        record(levels[i], loud, 120);
        double full = loudness(0, taped);
        rewind_tape(&as_console);
        record(levels[i], loud, 120);
        assert_true(fabs(20 * log10(loudness(0, taped) / full)) < 1.5);
    }
}

static void a_synth_that_was_never_started_is_silent(void **state)
{
    (void)state;
    static Synth synth;
    synth_set_tune(&synth, &slope_tune);
    synth_set_volume(&synth, 1);
    synth_play(&synth, (Note){&synth_instruments.chime, .key = 84, .loudness = 1});
    synth_render(&synth, tape[0], 5000);
    assert_int_equal(peak(0, 5000), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_BOTH(the_engines_pitch_follows_the_revs_and_load_makes_it_louder),
        ON_BOTH(the_countdown_is_in_tune),
        ON_BOTH(every_level_is_heard_and_comes_and_goes_gently),
        ON_BOTH(every_event_is_heard_and_starts_and_ends_at_zero),
        ON_BOTH(volume_and_mute_do_not_click),
        ON_BOTH(everything_at_once_neither_clips_nor_runs_the_full_sound_out_of_voices),
        ON_BOTH(the_size_of_the_devices_buffer_makes_no_difference),
        ON_BOTH(a_game_plays_its_own_effect_on_a_bare_synth),
        cmocka_unit_test(notes_and_the_engine_are_in_tune_at_any_rate),
        cmocka_unit_test(the_console_is_as_loud_as_the_desktop),
        cmocka_unit_test(a_synth_that_was_never_started_is_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
