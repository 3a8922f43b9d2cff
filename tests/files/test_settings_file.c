#include <string.h>

#include "base/maths.h"
#include "common/play.h"
#include "tests/files/all_settings.h"
#include "tests/support/scratch.h"

static Problem problem;

static AllSettings stored(void)
{
    AllSettings settings;
    if (!all_settings_read("s.ini", &settings, &problem))
        fail_msg("%s", problem.text);
    return settings;
}

static void every_setting_comes_back_as_it_was_saved(void **state)
{
    (void)state;
    AllSettings defaults = stored();
    assert_memory_equal(&defaults.game, &settings_default, sizeof(Settings));
    AllSettings chosen = {
        .game = {3,
                 4,
                 true,
                 MOTION_REDUCED,
                 DIFFICULTY_HARD,
                 20,
                 15,
                 true,
                 " ;#",
                 {2, 13, 3, 4, 7},
                 true},
        .window = {true, true, 800, 500, 2},
        .remote = {"[::1]:7000", {"deck-1"}, ""},
    };
    snprintf(chosen.remote.secret_file, REMOTE_PATH_SIZE, "/a  \"b\"/#c ;d/%0300d", 0);
    assert_true(all_settings_update("s.ini", &defaults, &chosen, &problem));
    AllSettings read = stored();
    assert_memory_equal(&read.game, &chosen.game, sizeof(Settings));
    assert_true(read.window.width == 800 && read.window.height == 500 && read.window.maximized);
    assert_true(read.window.fullscreen);
    assert_string_equal(read.remote.relay, "[::1]:7000");
    assert_string_equal(read.remote.board.text, "deck-1");
    assert_string_equal(read.remote.secret_file, chosen.remote.secret_file);

    assert_true(all_settings_update("s.ini", &chosen, &defaults, &problem));
    read = stored();
    assert_false(all_settings_differ(&read, &defaults));
    assert_false(*read.remote.relay || *read.remote.board.text || *read.remote.secret_file);
}

static void saving_keeps_comments_and_changes_made_meanwhile(void **state)
{
    (void)state;
    AllSettings before = stored(), after = before;
    after.game.volume = 2;
    put_text("s.ini", "\xEF\xBB\xBF; Mine\r\n Volume=9 # loud\r\nTilt Range = 30\r\nMUTE = On");
    assert_true(all_settings_update("s.ini", &before, &after, &problem));
    assert_contains(contents_of("s.ini").bytes,
                    "; Mine\nvolume = 2 # loud\nTilt Range = 30\nMUTE = On\n");
    Settings game = stored().game;
    assert_true(game.volume == 2 && game.tilt_range_degrees == 30 && game.mute);
}

static void a_mistake_is_named_and_costs_neither_the_file_nor_the_other_settings(void **state)
{
    (void)state;
    static const char *const mistakes[][2] = {
        {"volume = 11", "from 0 to 10"},  {"volme = 1", "unknown setting 'volme'"},
        {"mute = maybe", "yes or no"},    {"tilt_dead_zone = 1,5", "a point for decimals"},
        {"relay = nowhere", "HOST:PORT"}, {"board = a/b", "a board's name"},
        {"initials = ABCD", "up to 3"},   {"tilt_range = 6", "already given on line 1"},
        {"volume 3", "key = value"},      {"fullscreen = ja", "yes or no"},
        {"window_width = -1", "from 0"},
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        char text[100];
        snprintf(text, sizeof text, "tilt_range = 30\n%s\n", mistakes[i][0]);
        put_text("s.ini", text);
        AllSettings read, expected = {.game = settings_default};
        expected.game.tilt_range_degrees = 30;
        assert_false(all_settings_read("s.ini", &read, &problem));
        assert_contains(problem.text, "s.ini, line 2: ");
        assert_contains(problem.text, mistakes[i][1]);
        assert_false(all_settings_differ(&read, &expected));
        expected.window.fullscreen = true;
        assert_true(all_settings_update("s.ini", &read, &expected, &problem));
        assert_memory_equal(contents_of("s.ini").bytes, text, strlen(text));
        assert_false(all_settings_read("s.ini", &read, &problem));
        assert_contains(problem.text, "s.ini, line 2: ");
        assert_false(all_settings_differ(&read, &expected));

        size_t size = contents_of("s.ini").size;
        expected.window.fullscreen = false;
        expected.game.tilt_range_degrees = 31;
        assert_true(all_settings_update("s.ini", &read, &expected, &problem));
        assert_int_equal(contents_of("s.ini").size, size - strlen("yes") + strlen("no"));
        all_settings_read("s.ini", &read, &problem);
        assert_false(all_settings_differ(&read, &expected));
    }
}

static void a_newer_file_is_left_alone_and_an_unreadable_value_is_not_written(void **state)
{
    (void)state;
    AllSettings before = stored(), after = before;
    snprintf(after.remote.secret_file, REMOTE_PATH_SIZE, "/two\nlines");
    assert_false(all_settings_update("s.ini", &before, &after, &problem));
    after = before;
    after.game.volume = 2;
    put_text("s.ini", "version = 2\nvolume = 80\n");
    assert_false(all_settings_update("s.ini", &before, &after, &problem));
    assert_contains(problem.text, "newer release");
    assert_string_equal(contents_of("s.ini").bytes, "version = 2\nvolume = 80\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_setting_comes_back_as_it_was_saved),
        SCRATCH_TEST(saving_keeps_comments_and_changes_made_meanwhile),
        SCRATCH_TEST(a_mistake_is_named_and_costs_neither_the_file_nor_the_other_settings),
        SCRATCH_TEST(a_newer_file_is_left_alone_and_an_unreadable_value_is_not_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
