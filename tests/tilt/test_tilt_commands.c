/* `camber fuse`, and `camber board` with a real broker. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tests/chain/rig.h"
#include "tests/support/scratch.h"
#include "tilt/motion.h"

static const char camber[] = CAMBER_BIN_DIR "/camber";
#define CAMBER(...) ((const char *[]){camber, __VA_ARGS__, NULL})
#define BOARD(...) CAMBER("board", "--broker", port.text, "--name", "deck", __VA_ARGS__)

static Port port;
static Process broker, listener, program;

/* At 100 Hz: a roll to the right, from 5 degrees at 20 degrees a second. */
static void write_roll(const char *path, int rows)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs("gx,gy,gz,ax,ay,az\n", file);
    for (int row = 0; row < rows; row++) {
        double roll = (5 + row * 0.2) * DEGREE;
        fprintf(file, "%f,0,0,0,%f,%f\n", 20 * DEGREE, sin(roll) * STANDARD_GRAVITY,
                cos(roll) * STANDARD_GRAVITY);
    }
    fclose(file);
}

static int run(const char *const *argv)
{
    return process_run(&program, argv);
}

static int count_lines(const char *text)
{
    int lines = 0;
    for (; *text; text++)
        lines += *text == '\n';
    return lines;
}

static void fuse_prints_up_for_each_row_from_the_past_alone(void **state)
{
    (void)state;
    write_roll("roll.csv", 300);
    assert_int_equal(run(CAMBER("fuse", "roll.csv", "--rate", "100")), 0);
    char *whole = strdup(process_output(&program));
    assert_int_equal(count_lines(whole), 301);
    assert_memory_equal(whole, "ux,uy,uz\n0.000000,0.087156,0.996195\n", 36);
    assert_true(fabs(strtod(strrchr(whole, ',') + 1, NULL) - cos(64.8 * DEGREE)) < 0.005);

    write_roll("roll.csv", 123);
    assert_int_equal(run(CAMBER("fuse", "roll.csv", "--rate", "100")), 0);
    const char *part = process_output(&program);
    assert_int_equal(count_lines(part), 124);
    assert_memory_equal(whole, part, strlen(part));
    free(whole);
}

static void assert_refused(const char *const *argv, int status, const char *cause)
{
    assert_int_equal(run(argv), status);
    assert_string_equal(process_output(&program), "");
    assert_contains(process_errors(&program), cause);
}

static void mistakes_are_named(void **state)
{
    (void)state;
    put_text("bad.csv", "gx,gy,gz,ax,ay,az\n\n0,0,oops,0,0,9.8\n");
    assert_refused(CAMBER("fuse", "bad.csv", "--rate", "100"), 1, "bad.csv, line 3: gz is 'oops'");
    assert_refused(CAMBER("fuse", "bad.csv"), 2, "--rate");
    assert_refused(CAMBER("fuse", "bad.csv", "--rate", "0"), 2, "--rate");
    assert_refused(CAMBER("fuse", "absent.csv", "--rate", "100"), 1, "absent.csv");
    put_text("bad.csv", "gx,gy,gz,ax,ay,az\n0,0,0,0,0,1\n");
    assert_refused(CAMBER("fuse", "bad.csv", "--rate", "100"), 1, "ax_g");

    put_text("bad.csv", "seconds,degrees\n2,0\n1,5\n");
    assert_refused(BOARD("--script", "bad.csv"), 1, "line 3: seconds");
    put_text("bad.csv", "seconds,degrees\n");
    assert_refused(BOARD("--script", "bad.csv"), 1, "no rows");
    assert_refused(BOARD("--log", "bad.csv"), 2, "--rate");
    assert_refused(BOARD("--script", "bad.csv", "--lean", "3"), 2, "only one");
    assert_refused(CAMBER("board", "--broker", port.text, "--name", "a/b"), 2, "name");
}

/* Returns once a subscriber hears the board's topic. */
static void listen_to_board(void)
{
    const char *number = strchr(port.text, ':') + 1;
    process_free(&listener);
    process_start(&listener, (const char *[]){"mosquitto_sub", "-h", "127.0.0.1", "-p", number,
                                              "-t", "camber/deck/tilt", "-t", "ready", NULL});
    assert_int_equal(run((const char *[]){"mosquitto_pub", "-h", "127.0.0.1", "-p", number, "-t",
                                          "ready", "-r", "-m", "ready", NULL}),
                     0);
    RIG_AWAIT(strstr(process_output(&listener), "ready"));
}

static float rotation_at(int sequence)
{
    char ending[32];
    snprintf(ending, sizeof ending, ",\"sequence\":%d,", sequence);
    const char *at;
    RIG_AWAIT((at = strstr(process_output(&listener), ending)));
    while (*at != ':')
        at--;
    return strtof(at + 1, NULL);
}

static void assert_rotation(int sequence, float degrees, float within)
{
    float found = rotation_at(sequence);
    assert_float_equal(found, degrees, within);
}

static void with_no_display_the_board_lies_level_until_it_is_stopped(void **state)
{
    (void)state;
    listen_to_board();
    process_start(&program, BOARD("--seed", "5"));
    assert_rotation(100, 0, 0.2f);
    assert_int_equal(process_stop(&program, SIGTERM), 0);
    assert_contains(process_errors(&program), "no display");
}

static void the_board_follows_a_script_at_200_samples_a_second(void **state)
{
    (void)state;
    listen_to_board();
    put_text("script.csv", "seconds,degrees\n0.5,10\n0.6,10\n0.6,-20\n1,-20\n");
    assert_int_equal(run(BOARD("--script", "script.csv")), 0);
    assert_rotation(49, 5, 0.5f);
    assert_rotation(115, 10, 0.5f);
    assert_rotation(199, -20, 1);
    assert_null(strstr(process_output(&listener), "\"sequence\":201,"));

    listen_to_board();
    process_start(&program, BOARD("--script", "script.csv", "--loop"));
    assert_rotation(315, 10, 1);
    assert_int_equal(process_stop(&program, SIGINT), 0);
}

static void the_board_replays_a_log(void **state)
{
    (void)state;
    listen_to_board();
    write_roll("roll.csv", 100);
    assert_int_equal(run(BOARD("--log", "roll.csv", "--rate", "100")), 0);
    assert_rotation(49, 10, 1);
    assert_rotation(199, 25, 1);
}

int main(void)
{
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("XDG_RUNTIME_DIR");
    unsetenv("SDL_VIDEO_DRIVER");
    unsetenv("SDL_VIDEODRIVER");
    port = rig_port();
    rig_start_broker(&broker, &port);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fuse_prints_up_for_each_row_from_the_past_alone),
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(with_no_display_the_board_lies_level_until_it_is_stopped),
        cmocka_unit_test(the_board_follows_a_script_at_200_samples_a_second),
        cmocka_unit_test(the_board_replays_a_log),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    process_free(&program);
    process_free(&listener);
    process_free(&broker);
    return failures;
}
