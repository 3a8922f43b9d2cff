/* The console as a platform for any app, with two buttons and a power switch. */
#include <string.h>

#include "platforms/console/frame_rate.h"
#include "platforms/console/touch.h"
#include "tests/console/counter_app.h"
#include "tests/console/rig.h"
#include "tests/support/test.h"

static Counter *const counter = (Counter *)rig.state;
static const BlobName best = {.key = "best"};

/* In as few frames as the console allows, which keeps the tests quick. */
static void let_seconds_pass(int seconds)
{
    rig.ticks_a_frame = CONSOLE_MAX_TICKS_A_FRAME;
    counter->status.unchanged = true;
    rig_run(seconds * APP_TICKS_PER_SECOND / CONSOLE_MAX_TICKS_A_FRAME);
    counter->status.unchanged = false;
    rig.ticks_a_frame = 1;
}

static void assert_logged(const char *text)
{
    if (!strstr(rig.log, text))
        fail_msg("\"%s\" is not in the log:\n%s", text, rig.log);
}

static void set_level(uint8_t level)
{
    counter_save_level(counter, level);
    rig_run(1);
}

static void a_setting_outlasts_a_power_cut_at_once(void **state)
{
    (void)state;
    rig_power_on();
    rig.flash.writes = 0;
    set_level(7);
    assert_int_equal(rig.flash.writes, 1); /* So a cut leaves the old settings or the new */
    rig_power_on();
    assert_int_equal(counter->level, 7);
}

static void another_app_leaves_the_settings_alone(void **state)
{
    (void)state;
    App other = counter_app;
    other.name = "Other";
    rig_power_on();
    set_level(7);
    rig.app = &other;
    rig_power_on();
    assert_int_equal(counter->level, 0);
    set_level(8);
    rig.app = &counter_app;
    rig_power_on();
    assert_int_equal(counter->level, 7);
}

static void a_blob_outlasts_a_power_cut_and_no_write_disturbs_play(void **state)
{
    (void)state;
    rig_power_on();
    rig.flash.writes = 0;
    counter->status.playing = true;
    storage_save(&counter->platform->storage, &best, "1234", 5);
    rig_run(10);
    assert_int_equal(rig.flash.writes, 0);
    counter->status.playing = false;
    rig_run(1);
    rig_power_on();
    Blob blob;
    storage_load(&counter->platform->storage, &best, &blob);
    assert_string_equal((const char *)blob.bytes, "1234");
}

static void a_failed_write_is_logged_and_tried_again(void **state)
{
    (void)state;
    rig_power_on();
    rig.flash.writes = 0;
    rig.flash.writes_fail = true;
    set_level(7);
    rig_run(10);
    assert_logged(".0: the flash cannot be written");
    assert_int_equal(rig.flash.writes, 1);
    rig.flash.writes_fail = false;
    let_seconds_pass(11);
    rig_power_on();
    assert_int_equal(counter->level, 7);
}

static void damaged_settings_are_reported_and_kept(void **state)
{
    (void)state;
    rig_power_on();
    set_level(7);
    FakeBlob *blob = &rig.flash.blobs[rig.flash.count - 1];
    blob->bytes[8] ^= 1;
    FakeBlob damaged = *blob;
    rig_power_on();
    assert_logged(": a damaged or newer copy is left untouched");
    assert_int_equal(counter->level, 0);
    set_level(8);
    rig_power_on();
    assert_int_equal(counter->level, 8);
    assert_memory_equal(blob, &damaged, sizeof damaged);
}

static void it_plays_with_a_dead_flash(void **state)
{
    (void)state;
    rig.flash.reads_fail = true;
    rig_power_on();
    assert_logged("screen: the flash cannot be read");
    set_level(7);
    assert_int_equal(rig.flash.writes, 0);
    rig_assert_picture();
}

static void a_write_to_flash_fades_the_sound_out_first_and_in_after(void **state)
{
    (void)state;
    rig_power_on();
    rig_run(5);
    assert_int_equal(rig.last_sample, COUNTER_SAMPLE);
    rig.loudest_step = 0;
    set_level(7);
    rig_run(2);
    assert_false(rig.wrote_aloud);
    assert_in_range(rig.loudest_step, 1, COUNTER_SAMPLE / SPEAKER_BLOCK_FRAMES + 1);
    assert_int_equal(rig.last_sample, COUNTER_SAMPLE);
}

static void slow_frames_do_not_slow_the_game_until_they_are_very_slow(void **state)
{
    (void)state;
    rig_power_on();
    rig.ticks_a_frame = 2;
    rig_run(5);
    assert_int_equal(counter->ticks, 10);
    rig.ticks_a_frame = 600;
    rig_run(1);
    assert_int_equal(counter->ticks, 10 + CONSOLE_MAX_TICKS_A_FRAME);
}

static void a_sensor_steers_whenever_one_is_fitted(void **state)
{
    (void)state;
    rig_power_on();
    let_seconds_pass(1);
    assert_int_equal(counter->controls.source, SOURCE_NONE);
    rig.has_sensor = true;
    let_seconds_pass(3);
    rig.lean_deg = -20;
    rig_run(20);
    assert_true(counter->controls.tilt_is_new);
    assert_true(counter->controls.tilt_degrees < -15);
    rig.has_sensor = false;
    let_seconds_pass(1);
    assert_int_equal(counter->controls.source, SOURCE_NONE);
}

static void a_calibration_outlasts_a_power_cut(void **state)
{
    (void)state;
    rig.has_sensor = true;
    rig.sensor.mounting = transform_place(vec3(0, 0, 0), 0, 0, TURN / 2); /* Facing the tail */
    rig_power_on();
    rig_choose("Calibrate");
    let_seconds_pass(3);
    assert_int_equal(counter->controls.source, SOURCE_LEAN_RIGHT);
    rig.lean_deg = 20;
    let_seconds_pass(2);
    assert_non_null(fake_flash_find(&rig.flash, "mounting.0"));

    rig_power_on();
    let_seconds_pass(3);
    assert_float_equal(rig.reading.degrees, 20, 2.5f); /* The sensor's offsets cost a little. */
}

/* The three measurements, as an XPT2046 sends them. */
static uint8_t keys_for_touch(int z1, int z2, int across)
{
    uint8_t answer[TOUCH_EXCHANGE_BYTES] = {0};
    for (int i = 0; i + 2 < TOUCH_EXCHANGE_BYTES; i += 2) {
        int channel = touch_request[i] >> 4 & 7;
        int value = channel == 3 ? z1 : channel == 4 ? z2 : across;
        answer[i + 1] = (uint8_t)(value >> 5);
        answer[i + 2] = (uint8_t)(value << 3);
    }
    return touch_keys(answer);
}

static void the_sides_of_a_touch_screen_are_the_two_buttons(void **state)
{
    (void)state;
    assert_int_equal(keys_for_touch(300, 2800, 500), APP_KEY_LEFT);
    assert_int_equal(keys_for_touch(900, 2800, 3500), APP_KEY_RIGHT);
    assert_int_equal(keys_for_touch(900, 1500, 2000), APP_KEY_LEFT | APP_KEY_RIGHT);
    assert_int_equal(keys_for_touch(3, 4090, 500), 0);
    assert_int_equal(keys_for_touch(0, 0, 0), 0);
    assert_int_equal(keys_for_touch(4095, 4095, 4095), 0);

    rig.touch = true;
    rig_power_on();
    rig_choose("Swap sides");
    rig_power_on();
    rig.keys = APP_KEY_LEFT;
    rig_run(1);
    assert_int_equal(counter->controls.keys, APP_KEY_RIGHT);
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
    set_level(7);
    rig_choose("Bus");
    rig_choose("Bus");
    rig.frame_us = every_tenth_is_slow;
    rig.owner = reads_the_results_and_presses;
    rig.now_us = UINT32_MAX - 1000000;
    rig_choose("Benchmark");

    assert_true(rig.frames > 2 * FRAME_RATE_FRAMES);
    assert_logged("first: 83.3 fps, 90.0% in 16.7 ms, worst 30.1 ms\n"
                  "second: 83.3 fps, 90.0% in 16.7 ms, worst 30.1 ms\n"
                  "bus: classic: as set in the menu\n");
    assert_false(counter->platform->unattended);
    assert_int_equal(counter->level, 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_setting_outlasts_a_power_cut_at_once, rig_build),
        cmocka_unit_test_setup(another_app_leaves_the_settings_alone, rig_build),
        cmocka_unit_test_setup(a_blob_outlasts_a_power_cut_and_no_write_disturbs_play, rig_build),
        cmocka_unit_test_setup(a_failed_write_is_logged_and_tried_again, rig_build),
        cmocka_unit_test_setup(damaged_settings_are_reported_and_kept, rig_build),
        cmocka_unit_test_setup(it_plays_with_a_dead_flash, rig_build),
        cmocka_unit_test_setup(a_write_to_flash_fades_the_sound_out_first_and_in_after, rig_build),
        cmocka_unit_test_setup(slow_frames_do_not_slow_the_game_until_they_are_very_slow,
                               rig_build),
        cmocka_unit_test_setup(a_sensor_steers_whenever_one_is_fitted, rig_build),
        cmocka_unit_test_setup(a_calibration_outlasts_a_power_cut, rig_build),
        cmocka_unit_test_setup(the_sides_of_a_touch_screen_are_the_two_buttons, rig_build),
        cmocka_unit_test_setup(the_benchmark_reports_the_clock_and_loses_nothing, rig_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
