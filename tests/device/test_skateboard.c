/* The skateboard's serial console, button and LED, as its owner meets them. */
#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "device/skateboard.h"
#include "tests/device/fake_flash.h"
#include "tests/support/test.h"

#define SECRET "00112233445566778899aabbccddeeffFFEEDDCCBBAA99887766554433221100"
#define SET_UP                                                                                     \
    "wifi Home Net\npassword hunter22\nbroker 10.0.0.2:8884\nname deck-1\nsecret " SECRET "\n"

static FakeFlash memory;
static Skateboard board;
static char screen[4000];
static Credentials in_force;
static const Mounting *given_mounting;
static int calibrations;

static void print(const char *text)
{
    size_t length = strlen(screen);
    snprintf(screen + length, sizeof screen - length, "%s", text);
}

static void start_sensor(const Mounting *stored)
{
    given_mounting = stored;
}

static void calibrate(void)
{
    calibrations++;
}

static void configure_uplink(const Credentials *credentials)
{
    in_force = *credentials;
}

static void power_on(void)
{
    screen[0] = '\0';
    memset(&in_force, 0xEE, sizeof in_force);
    skateboard_start(&board, &(SkateboardHardware){fake_flash(&memory), print, start_sensor,
                                                   calibrate, configure_uplink});
}

static int new_board(void **state)
{
    (void)state;
    memset(&memory, 0, sizeof memory);
    calibrations = 0;
    power_on();
    return 0;
}

/* Returns what the terminal then shows. */
static const char *type(const char *text)
{
    screen[0] = '\0';
    for (; *text; text++)
        skateboard_type(&board, (uint8_t)*text);
    return screen;
}

static void assert_set_up(void)
{
    assert_string_equal(in_force.wifi, "Home Net");
    assert_string_equal(in_force.password, "hunter22");
    assert_string_equal(in_force.host, "10.0.0.2");
    assert_int_equal(in_force.port, 8884);
    assert_string_equal(in_force.name.text, "deck-1");
    assert_int_equal(in_force.secret_size, 32);
    for (int i = 0; i < 32; i++)
        assert_int_equal(in_force.secret[i], 0x11 * (i < 16 ? i : 31 - i));
}

static void settings_apply_at_once_and_outlast_a_power_cut(void **state)
{
    (void)state;
    assert_false(credentials_complete(&in_force));
    type(SET_UP);
    assert_set_up();
    assert_int_equal(memory.writes, 5); /* One each, so a cut leaves the old value or the new */
    power_on();
    assert_set_up();
    type("forget\n");
    power_on();
    assert_false(in_force.wifi[0] || in_force.password[0] || in_force.secret_size);
}

static void it_makes_no_difference_how_they_are_typed_or_pasted(void **state)
{
    (void)state;
    const char *ways[] = {
        "wifi Home Net\rpassword hunter22\rbroker 10.0.0.2:8884\rname deck-1\rsecret " SECRET "\r",
        "\xEF\xBB\xBFwifi Home Net\r\n\r\n  PASSWORD\thunter22 \r\nBroker   10.0.0.2:8884\r\n"
        "name \"deck-1\"\r\n\tsecret " SECRET "\t\r\n",
        "\x1B[200~" SET_UP "\x1B[201~",
        SET_UP "wifo\bi Hom\xC3\xA9\x7F"
               "e \x1B[D\x1BOANet\n",
    };
    for (int i = 0; i < COUNT_OF(ways); i++) {
        new_board(NULL);
        assert_null(strstr(type(ways[i]), "error"));
        assert_set_up();
    }
}

static void odd_but_lawful_values_are_kept_exactly(void **state)
{
    (void)state;
    type("wifi \" Caf\xC3\xA9 \"\npassword \"\"quoted\"\"\nbroker pi.local\n");
    assert_string_equal(in_force.wifi, " Caf\xC3\xA9 ");
    assert_string_equal(in_force.password, "\"quoted\"");
    assert_int_equal(in_force.port, 8883);
    type("wifi 0123456789abcdef0123456789ABCDEF\npassword " SECRET "\n");
    power_on();
    assert_string_equal(in_force.wifi, "0123456789abcdef0123456789ABCDEF");
    assert_string_equal(in_force.password, SECRET);
    type("password\n");
    assert_string_equal(in_force.password, "");
}

static void a_bad_line_names_its_fault_and_changes_nothing(void **state)
{
    (void)state;
    const char *cases[][2] = {
        {"wifi\n", "1 to 32 bytes"},
        {"wifi 0123456789abcdef0123456789abcdefX\n", "1 to 32 bytes"},
        {"password short\n", "8 to 63"},
        {"password " SECRET "0\n", "8 to 63"},
        {"broker mqtts://pi.local\n", "HOST:PORT"},
        {"broker pi.local:\n", "HOST:PORT"},
        {"broker pi.local:65536\n", "HOST:PORT"},
        {"broker pi.local 8883\n", "HOST:PORT"},
        {"broker :8883\n", "HOST:PORT"},
        {"broker " SECRET SECRET "\n", "HOST:PORT"},
        {"name a/b\n", "1 to 32 of"},
        {"secret 0011\n", "hexadecimal"},
        {"secret " SECRET "00\n", "hexadecimal"},
        {"secret 00112233445566778899aabbccddeeff0\n", "hexadecimal"},
        {"secret 00112233445566778899aabbccddeefg\n", "hexadecimal"},
        {"forget it\n", "nothing may follow"},
        {"forge\n", "unknown command"},
        {"forgets\n", "unknown command"},
        {"wifi " SECRET SECRET SECRET SECRET "\b\b\n", "too long"},
    };
    type(SET_UP);
    for (int i = 0; i < COUNT_OF(cases); i++)
        if (!strstr(type(cases[i][0]), cases[i][1]))
            fail_msg("%s gave %s", cases[i][0], screen);
    assert_set_up();
    assert_int_equal(memory.writes, 5);
}

static void no_secret_is_ever_shown(void **state)
{
    (void)state;
    assert_string_equal(type("password hunter22\n"), "password ********\nsaved\n");
    const char *lines[] = {SET_UP "status\n", "pasword hunter22\n",    "hunter22\n",
                           SECRET "\n",       "secret\t" SECRET "x\n", "passwordhunter22\n"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_null(strstr(type(lines[i]), "unter"));
        assert_null(strstr(screen, "0011"));
    }
    power_on();
    assert_string_equal(screen, "Camber skateboard. Type help for the commands.\n");
}

static void status_shows_the_rest(void **state)
{
    (void)state;
    type(SET_UP);
    skateboard_step(&board, &(Reading){.status = TILT_READY, .degrees = -11.6f},
                    (UplinkStatus){UPLINK_CONNECTING, UPLINK_REFUSED}, false, 0);
    assert_string_equal(type("status\n"),
                        "status\nwifi: Home Net\npassword: (set)\nbroker: 10.0.0.2:8884\n"
                        "name: deck-1\nsecret: (set)\n"
                        "link: the broker refused the name or the secret\n"
                        "sensor: ready\nlean: 12 degrees left\n");
}

static void a_setting_that_cannot_be_stored_is_refused(void **state)
{
    (void)state;
    type(SET_UP);
    memory.writes_fail = true;
    assert_non_null(strstr(type("name other\n"), "error: the flash cannot be written"));
    assert_set_up();
}

static void random_typing_leaves_what_is_stored_equal_to_what_is_in_force(void **state)
{
    (void)state;
    const char *pieces[] = {"wifi ",  "password ", "broker ", "name ", "secret ", "help",
                            "status", "\n",        "\r",      "\b",    "\"",      ":",
                            "\x1B",   "[",         " ",       "80",    SECRET};
    Random random = {5};
    for (int i = 0; i < 30000; i++) {
        int piece = random_int(&random, 0, COUNT_OF(pieces));
        if (piece < COUNT_OF(pieces))
            type(pieces[piece]);
        else
            skateboard_type(&board, (uint8_t)random_next(&random));
        if (i % 100 == 99) {
            Credentials before = in_force;
            power_on();
            assert_memory_equal(&before, &in_force, offsetof(Credentials, port));
            assert_int_equal(before.port, in_force.port);
            assert_string_equal(before.name.text, in_force.name.text);
            assert_memory_equal(before.secret, in_force.secret, sizeof before.secret);
        }
    }
    assert_true(memory.writes > 100);
}

static void the_button_calibrates_on_release_and_the_result_is_kept(void **state)
{
    (void)state;
    Reading reading = {0};
    for (int step = 0; step < 40; step++) {
        skateboard_step(&board, &reading, (UplinkStatus){0}, step < 20, 0);
        assert_int_equal(calibrations, step >= 20 + BUTTONS_STEADY_SAMPLES - 1);
    }
    type("calibrate\n");
    assert_int_equal(calibrations, 2);
    assert_null(given_mounting);

    reading = (Reading){.calibrations = 1, .mounting = {{0, 0.6f, 0.8f}, {-1, 0, 0}}};
    for (int step = 0; step < 3; step++)
        skateboard_step(&board, &reading, (UplinkStatus){0}, false, 0);
    assert_int_equal(memory.writes, 1);
    power_on();
    assert_memory_equal(given_mounting, &reading.mounting, sizeof reading.mounting);
}

static void each_change_is_reported_once(void **state)
{
    (void)state;
    type("");
    for (int step = 0; step < 3; step++)
        skateboard_step(&board, &(Reading){.status = TILT_HOLD_STILL},
                        (UplinkStatus){UPLINK_JOINING, UPLINK_WRONG_PASSWORD}, false, 0);
    assert_string_equal(screen, "sensor: leave the board level and still\n"
                                "link: the Wi-Fi network refused the password\n");
}

static uint32_t two_seconds_of_light(TiltStatus sensor, UplinkStatus link)
{
    uint32_t hash = 0;
    for (uint32_t ms = 0; ms < 2000; ms += 10)
        hash = hash_add(hash, board_status_led(sensor, link, ms));
    return hash;
}

static void the_led_tells_every_condition_apart(void **state)
{
    (void)state;
    const UplinkStatus online = {UPLINK_ONLINE, UPLINK_FINE};
    const uint32_t lights[] = {
        two_seconds_of_light(TILT_NO_SENSOR, online),
        two_seconds_of_light(TILT_HOLD_STILL, online),
        two_seconds_of_light(TILT_LEAN_RIGHT, online),
        two_seconds_of_light(TILT_READY, online),
        two_seconds_of_light(TILT_READY, (UplinkStatus){UPLINK_UNSET, UPLINK_FINE}),
        two_seconds_of_light(TILT_READY, (UplinkStatus){UPLINK_JOINING, UPLINK_FINE}),
        two_seconds_of_light(TILT_READY, (UplinkStatus){UPLINK_JOINING, UPLINK_NO_NETWORK}),
        two_seconds_of_light(TILT_READY, (UplinkStatus){UPLINK_CONNECTING, UPLINK_FINE}),
        two_seconds_of_light(TILT_READY, (UplinkStatus){UPLINK_CONNECTING, UPLINK_REFUSED}),
    };
    for (int i = 0; i < COUNT_OF(lights); i++)
        for (int j = 0; j < i; j++)
            assert_int_not_equal(lights[i], lights[j]);
    assert_int_equal(board_status_led(TILT_READY, online, 600), LED_GREEN);
}

static void green_and_blue_can_be_swapped_for_good(void **state)
{
    (void)state;
    const Reading ready = {.status = TILT_READY};
    const UplinkStatus online = {.phase = UPLINK_ONLINE};
    type("led\n");
    power_on();
    assert_int_equal(skateboard_step(&board, &ready, online, false, 0), LED_BLUE);
    type("led\n");
    assert_int_equal(skateboard_step(&board, &ready, online, false, 0), LED_GREEN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(settings_apply_at_once_and_outlast_a_power_cut, new_board),
        cmocka_unit_test_setup(it_makes_no_difference_how_they_are_typed_or_pasted, new_board),
        cmocka_unit_test_setup(odd_but_lawful_values_are_kept_exactly, new_board),
        cmocka_unit_test_setup(a_bad_line_names_its_fault_and_changes_nothing, new_board),
        cmocka_unit_test_setup(green_and_blue_can_be_swapped_for_good, new_board),
        cmocka_unit_test_setup(no_secret_is_ever_shown, new_board),
        cmocka_unit_test_setup(status_shows_the_rest, new_board),
        cmocka_unit_test_setup(a_setting_that_cannot_be_stored_is_refused, new_board),
        cmocka_unit_test_setup(random_typing_leaves_what_is_stored_equal_to_what_is_in_force,
                               new_board),
        cmocka_unit_test_setup(the_button_calibrates_on_release_and_the_result_is_kept, new_board),
        cmocka_unit_test_setup(each_change_is_reported_once, new_board),
        cmocka_unit_test(the_led_tells_every_condition_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
