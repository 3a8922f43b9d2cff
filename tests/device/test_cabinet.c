/* The console as its owner uses it, with two buttons and a power switch. */
#include <string.h>

#include "arcade/blob_names.h"
#include "arcade/menu.h"
#include "platforms/console/frame_rate.h"
#include "race/assets/tracks.h"
#include "tests/device/rig.h"
#include "tests/support/test.h"

static Arcade *const arcade = &rig.cabinet.console.arcade;

/* In as few frames as the cabinet allows, which keeps the tests quick. */
static void let_seconds_pass(int seconds)
{
    rig.ticks_a_frame = CABINET_MAX_TICKS_A_FRAME;
    rig_run(seconds * TICKS_PER_SECOND / CABINET_MAX_TICKS_A_FRAME);
    rig.ticks_a_frame = 1;
}

static void assert_logged(const char *text)
{
    if (!strstr(rig.log, text))
        fail_msg("\"%s\" is not in the log:\n%s", text, rig.log);
}

static void invert_tilt_in_the_menu(void)
{
    rig_choose(ITEM_SETTINGS);
    rig_choose(ITEM_INVERT);
}

static void save_score(uint32_t score)
{
    RecordTable table = score_table("test");
    record_table_add(&table, (Record){score, .initials = "ABC"});
    record_table_save(&table, &arcade->setup.storage, &scores_blob);
}

static uint32_t stored_score(void)
{
    RecordTable table = score_table("test");
    record_table_load(&table, &arcade->setup.storage, &scores_blob);
    return table.records[0].value;
}

static void a_setting_outlasts_a_power_cut_at_once(void **state)
{
    (void)state;
    rig_power_on();
    invert_tilt_in_the_menu();
    assert_int_equal(rig.flash.writes, 1); /* So a cut leaves the old settings or the new */
    rig_power_on();
    assert_true(arcade->settings.tilt_inverted);
}

static void a_score_outlasts_a_power_cut_and_no_write_disturbs_the_ride(void **state)
{
    (void)state;
    rig_power_on();
    rig_choose(ITEM_SLOPE);
    for (int seconds = 0; !arcade_is_busy(arcade); seconds++) {
        assert_true(seconds < 10);
        let_seconds_pass(1);
    }
    save_score(1234);
    rig_run(10);
    assert_int_equal(rig.flash.writes, 0);
    arcade_pause(arcade);
    rig_run(1);
    rig_power_on();
    assert_int_equal(stored_score(), 1234);
}

static void start_time_trial(int track)
{
    arcade_play(
        arcade,
        &(Run){.mode = RACE_TIME_TRIAL, .landscape = LAND_COUNT, .plan = &named_tracks[track]});
}

static void drive_a_lap(void)
{
    for (int tick = 0; !arcade->race.first.best_lap_ticks; tick++) {
        assert_true(tick < 240 * TICKS_PER_SECOND);
        arcade_tick(arcade, &(Controls){.stick = race_autopilot(&arcade->race, 0).steer});
    }
    arcade_pause(arcade);
    rig_run(1);
}

static void each_named_track_keeps_its_ghost(void **state)
{
    (void)state;
    uint32_t laps[2];
    rig_power_on();
    for (int track = 0; track < COUNT_OF(laps); track++) {
        start_time_trial(track);
        assert_false(arcade->race.has_ghost);
        drive_a_lap();
        laps[track] = arcade->ghost.lap_ticks;
    }
    rig_power_on();
    for (int track = 0; track < COUNT_OF(laps); track++) {
        start_time_trial(track);
        assert_true(arcade->race.has_ghost);
        assert_int_equal(arcade->ghost.lap_ticks, laps[track]);
    }
}

static void a_failed_write_is_logged_and_tried_again(void **state)
{
    (void)state;
    rig_power_on();
    rig.flash.writes_fail = true;
    invert_tilt_in_the_menu();
    rig_run(10);
    assert_logged("settings.0: the flash cannot be written");
    assert_int_equal(rig.flash.writes, 1);
    rig.flash.writes_fail = false;
    let_seconds_pass(11);
    rig_power_on();
    assert_true(arcade->settings.tilt_inverted);
}

static void damaged_settings_are_reported_and_kept(void **state)
{
    (void)state;
    rig_power_on();
    invert_tilt_in_the_menu();
    FakeBlob *blob = fake_flash_find(&rig.flash, "settings.0");
    blob->bytes[8] ^= 1;
    FakeBlob damaged = *blob;
    rig_power_on();
    assert_logged("settings: a damaged or newer copy is left untouched");
    assert_false(arcade->settings.tilt_inverted);
    invert_tilt_in_the_menu();
    rig_power_on();
    assert_true(arcade->settings.tilt_inverted);
    assert_memory_equal(blob, &damaged, sizeof damaged);
}

static void it_plays_with_a_dead_flash(void **state)
{
    (void)state;
    rig.flash.reads_fail = true;
    rig_power_on();
    assert_logged("settings: the flash cannot be read");
    invert_tilt_in_the_menu();
    assert_true(arcade->settings.tilt_inverted);
    assert_int_equal(rig.flash.writes, 0);
    rig_assert_picture();
}

static void slow_frames_do_not_slow_the_game_until_they_are_very_slow(void **state)
{
    (void)state;
    rig_power_on();
    rig.ticks_a_frame = 2;
    rig_run(5);
    assert_int_equal(arcade->screen_ticks, 10);
    rig.ticks_a_frame = 600;
    rig_run(1);
    assert_int_equal(arcade->screen_ticks, 10 + CABINET_MAX_TICKS_A_FRAME);
}

static void a_sensor_steers_whenever_one_is_fitted(void **state)
{
    (void)state;
    rig_power_on();
    let_seconds_pass(1);
    assert_int_equal(arcade->mapper.source, SOURCE_NONE);
    rig.has_sensor = true;
    let_seconds_pass(3);
    rig.lean_deg = -20;
    rig_run(20);
    assert_true(arcade->mapper.input.steer < -0.99f);
    rig.has_sensor = false;
    let_seconds_pass(1);
    assert_float_equal(arcade->mapper.input.steer, 0, 0);
}

static void a_calibration_outlasts_a_power_cut(void **state)
{
    (void)state;
    rig.has_sensor = true;
    rig.sensor.mounting = transform_place(vec3(0, 0, 0), 0, 0, TURN / 2); /* Facing the tail */
    rig_power_on();
    rig_choose(ITEM_SETTINGS);
    rig_choose(ITEM_CALIBRATE);
    let_seconds_pass(3);
    assert_int_equal(arcade->mapper.source, SOURCE_LEAN_RIGHT);
    rig.lean_deg = 20;
    let_seconds_pass(2);
    assert_non_null(fake_flash_find(&rig.flash, "mounting.0"));

    rig_power_on();
    let_seconds_pass(3);
    assert_float_equal(rig.reading.degrees, 20, 2.5f); /* The sensor's offsets cost a little. */
}

static uint32_t every_tenth_is_slow(int frame)
{
    return frame % 10 ? 10000 : 30001;
}

static uint8_t reads_the_results_and_presses(int tick)
{
    if (tick % 50 == 10)
        rig_assert_picture();
    return tick % 50 == 20 ? APP_KEY_LEFT : 0;
}

static void the_benchmark_reports_the_clock_and_loses_nothing(void **state)
{
    (void)state;
    rig_power_on();
    rig.flash.writes_fail = true;
    invert_tilt_in_the_menu();
    save_score(77);
    arcade->settings.bus = BUS_CHOICE_CLASSIC;
    arcade->requests |= REQUEST_BENCHMARK;
    rig.frame_us = every_tenth_is_slow;
    rig.owner = reads_the_results_and_presses;
    rig.now_us = UINT32_MAX - 1000000;
    rig_run(1);

    assert_true(rig.frames > 2 * FRAME_RATE_FRAMES);
    assert_logged("race: 83.3 fps, 90.0% in 16.7 ms, worst 30.1 ms\n"
                  "slope: 83.3 fps, 90.0% in 16.7 ms, worst 30.1 ms\n"
                  "bus: classic: as set in the menu\n");
    assert_int_equal(arcade->screen, SCREEN_TITLE);
    assert_true(arcade->settings.tilt_inverted);
    assert_int_equal(stored_score(), 77);
    assert_int_equal(arcade->requests, REQUEST_SAVE_SETTINGS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_setting_outlasts_a_power_cut_at_once, rig_build),
        cmocka_unit_test_setup(a_score_outlasts_a_power_cut_and_no_write_disturbs_the_ride,
                               rig_build),
        cmocka_unit_test_setup(each_named_track_keeps_its_ghost, rig_build),
        cmocka_unit_test_setup(a_failed_write_is_logged_and_tried_again, rig_build),
        cmocka_unit_test_setup(damaged_settings_are_reported_and_kept, rig_build),
        cmocka_unit_test_setup(it_plays_with_a_dead_flash, rig_build),
        cmocka_unit_test_setup(slow_frames_do_not_slow_the_game_until_they_are_very_slow,
                               rig_build),
        cmocka_unit_test_setup(a_sensor_steers_whenever_one_is_fitted, rig_build),
        cmocka_unit_test_setup(a_calibration_outlasts_a_power_cut, rig_build),
        cmocka_unit_test_setup(the_benchmark_reports_the_clock_and_loses_nothing, rig_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
