/* However the board is wired or set, it ends up with a picture, and says which path it took. */

#include "arcade/menu.h"
#include "tests/device/rig.h"
#include "tests/support/test.h"

static void assert_starts_on(PanelPath path, const char *log)
{
    rig_power_on();
    assert_int_equal(rig.cabinet.console.panel.path, path);
    assert_string_equal(rig.log, log);
    rig_assert_picture();
    rig_run(2);
    rig_assert_picture();
}

static void set_bus_in_the_menu(BusChoice choice)
{
    rig_power_on();
    rig_choose(ITEM_SETTINGS);
    while (rig.cabinet.console.arcade.settings.bus != choice) {
        rig_choose(ITEM_BUS);
        rig_assert_picture();
    }
}

static void a_sound_board_takes_the_fast_path(void **state)
{
    (void)state;
    assert_starts_on(PANEL_TWO_LINES, "bus: fast: the self-test passed\n");
}

static void the_test_holds_for_every_orientation_and_colour_order(void **state)
{
    (void)state;
    rig_power_on();
    Display display = rig.cabinet.hardware.display;
    for (uint32_t bits = 0; bits < 8; bits++) {
        display.options = (PanelOptions){.upside_down = bits & 1, bits & 2, bits & 4};
        assert_int_equal(display_test_stream(&display, &rig.cabinet.console, bits), STREAM_WORKS);
        assert_null(rig.panel.chip.error);
    }
}

static void every_fault_of_the_stream_falls_back_to_classic(void **state)
{
    (void)state;
    const unsigned faults[] = {FAULT_LINES_SWAPPED, FAULT_DC_STUCK, FAULT_DC_LATE, FAULT_NOISE};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        rig.faults = faults[i];
        assert_starts_on(PANEL_CLASSIC, "bus: classic: the test pattern came back wrong\n");
    }
}

static void a_silent_miso_falls_back_and_is_named(void **state)
{
    (void)state;
    for (rig.faults = FAULT_MISO_LOW; rig.faults <= FAULT_MISO_HIGH; rig.faults *= 2)
        assert_starts_on(PANEL_CLASSIC, "bus: classic: the panel does not answer on MISO\n");
}

static void a_pattern_left_from_an_earlier_start_does_not_pass(void **state)
{
    (void)state;
    rig_power_on();
    const Display *display = &rig.cabinet.hardware.display;
    assert_int_equal(display_test_stream(display, &rig.cabinet.console, 1), STREAM_WORKS);
    rig.faults = rig.panel.faults = FAULT_DC_STUCK;
    assert_int_equal(display_test_stream(display, &rig.cabinet.console, 2), STREAM_GARBLED);
}

static void after_a_crash_the_stream_is_not_touched(void **state)
{
    (void)state;
    set_bus_in_the_menu(BUS_CHOICE_TWO_LINE);
    rig.after_crash = true;
    assert_starts_on(PANEL_CLASSIC, "bus: classic: the last run crashed\n");
    assert_int_equal(rig.two_line_transfers, 0);
}

static void classic_can_be_forced(void **state)
{
    (void)state;
    set_bus_in_the_menu(BUS_CHOICE_CLASSIC);
    assert_starts_on(PANEL_CLASSIC, "bus: classic: as set in the menu\n");
    assert_int_equal(rig.two_line_transfers, 0);
}

static uint8_t reads_the_page_and_presses(int tick)
{
    if (tick == 90)
        rig_assert_picture();
    return tick > 100 && tick < 110 ? APP_KEY_LEFT : 0;
}

static void fast_can_be_forced_on_a_module_without_miso(void **state)
{
    (void)state;
    rig.faults = FAULT_MISO_HIGH;
    set_bus_in_the_menu(BUS_CHOICE_TWO_LINE);
    rig.owner = reads_the_page_and_presses;
    assert_starts_on(PANEL_TWO_LINES, "bus: fast: as set in the menu\n");
    assert_int_equal(rig.cabinet.console.arcade.cursor, ITEM_RACE);
}

static uint8_t leans_on_a_button_at_first(int tick)
{
    return tick < 30 ? APP_KEY_RIGHT : 0;
}

static void forcing_a_broken_stream_cannot_leave_a_black_screen(void **state)
{
    (void)state;
    rig.faults = FAULT_LINES_SWAPPED;
    set_bus_in_the_menu(BUS_CHOICE_TWO_LINE);
    rig.owner = leans_on_a_button_at_first;
    assert_starts_on(PANEL_CLASSIC, "bus: classic: the test pattern came back wrong\n");
    assert_in_range(rig.ticks, CABINET_TRIAL_TICKS, CABINET_TRIAL_TICKS + 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_sound_board_takes_the_fast_path, rig_build),
        cmocka_unit_test_setup(the_test_holds_for_every_orientation_and_colour_order, rig_build),
        cmocka_unit_test_setup(every_fault_of_the_stream_falls_back_to_classic, rig_build),
        cmocka_unit_test_setup(a_silent_miso_falls_back_and_is_named, rig_build),
        cmocka_unit_test_setup(a_pattern_left_from_an_earlier_start_does_not_pass, rig_build),
        cmocka_unit_test_setup(after_a_crash_the_stream_is_not_touched, rig_build),
        cmocka_unit_test_setup(classic_can_be_forced, rig_build),
        cmocka_unit_test_setup(fast_can_be_forced_on_a_module_without_miso, rig_build),
        cmocka_unit_test_setup(forcing_a_broken_stream_cannot_leave_a_black_screen, rig_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
