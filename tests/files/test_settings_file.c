#include <string.h>

#include "base/maths.h"
#include "common/play.h"
#include "platforms/desktop/files/settings_file.h"
#include "tests/support/scratch.h"

static Problem problem;

static DesktopSettings stored(void)
{
    DesktopSettings settings;
    if (!settings_file_read("s.ini", &settings, &problem))
        fail_msg("%s", problem.text);
    return settings;
}

static void every_setting_comes_back_as_it_was_saved(void **state)
{
    (void)state;
    DesktopSettings defaults = stored();
    assert_memory_equal(&defaults.game, &settings_default, sizeof(Settings));
    DesktopSettings chosen = {
        .game = {3, true, DIFFICULTY_HARD, 20, 15, true, BUS_CHOICE_TWO_LINE, " ;#"},
        .fullscreen = true,
        .window = {800, 500, true},
        .relay = {"::1", 7000},
        .board = {"deck-1"},
    };
    snprintf(chosen.secret_file, USER_PATH_SIZE, "/a  \"b\"/#c ;d/%0300d", 0);
    assert_true(settings_file_update("s.ini", &defaults, &chosen, &problem));
    DesktopSettings read = stored();
    assert_memory_equal(&read.game, &chosen.game, sizeof(Settings));
    assert_true(read.window.width == 800 && read.window.height == 500 && read.window.maximized);
    assert_true(read.fullscreen && read.relay.port == 7000);
    assert_string_equal(read.relay.host, "::1");
    assert_string_equal(read.board.text, "deck-1");
    assert_string_equal(read.secret_file, chosen.secret_file);

    assert_true(settings_file_update("s.ini", &chosen, &defaults, &problem));
    read = stored();
    assert_false(settings_differ(&read, &defaults));
    assert_false(*read.relay.host || *read.board.text || *read.secret_file);
}

static void saving_keeps_comments_and_changes_made_meanwhile(void **state)
{
    (void)state;
    DesktopSettings before = stored(), after = before;
    after.game.volume = 2;
    put_text("s.ini", "\xEF\xBB\xBF; Mine\r\n Volume=9 # loud\r\nTilt Range = 30\r\nMUTE = On");
    assert_true(settings_file_update("s.ini", &before, &after, &problem));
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
        DesktopSettings read, expected = {.game = settings_default};
        expected.game.tilt_range_degrees = 30;
        assert_false(settings_file_read("s.ini", &read, &problem));
        assert_contains(problem.text, "s.ini, line 2: ");
        assert_contains(problem.text, mistakes[i][1]);
        assert_false(settings_differ(&read, &expected));
        expected.fullscreen = true;
        assert_true(settings_file_update("s.ini", &read, &expected, &problem));
        assert_memory_equal(contents_of("s.ini").bytes, text, strlen(text));
        assert_false(settings_file_read("s.ini", &read, &problem));
        assert_contains(problem.text, "s.ini, line 2: ");
        assert_false(settings_differ(&read, &expected));

        size_t size = contents_of("s.ini").size;
        expected.fullscreen = false;
        expected.game.tilt_range_degrees = 31;
        assert_true(settings_file_update("s.ini", &read, &expected, &problem));
        assert_int_equal(contents_of("s.ini").size, size - strlen("yes") + strlen("no"));
        settings_file_read("s.ini", &read, &problem);
        assert_false(settings_differ(&read, &expected));
    }
}

static void a_newer_file_is_left_alone_and_an_unreadable_value_is_not_written(void **state)
{
    (void)state;
    DesktopSettings before = stored(), after = before;
    snprintf(after.secret_file, USER_PATH_SIZE, "/two\nlines");
    assert_false(settings_file_update("s.ini", &before, &after, &problem));
    after = before;
    after.game.volume = 2;
    put_text("s.ini", "version = 2\nvolume = 80\n");
    assert_false(settings_file_update("s.ini", &before, &after, &problem));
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
