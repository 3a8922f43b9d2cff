/* The window's loop on a real X server, with xdotool as the player. Run by test_real_window.sh. */
#include <SDL3/SDL.h>

#include "platforms/desktop/window.h"
#include "tests/support/test.h"

enum { PATIENCE_MS = 60000 };

static Choices choices;
static Station station;
static Window window;
static Arcade *const arcade = &station.arcade;
static char window_id[24];

#define AWAIT(condition)                                                                           \
    for (uint64_t until = SDL_GetTicks() + PATIENCE_MS; !(condition);) {                           \
        assert_true(window_frame(&window));                                                        \
        if (SDL_GetTicks() > until)                                                                \
            fail_msg("still waiting for %s", #condition);                                          \
    }

#define XDOTOOL(...) xdotool((const char *[]){"xdotool", __VA_ARGS__, NULL})

/* The game stands still meanwhile, so a slow machine cannot make it crash before the key comes. */
static void xdotool(const char *const *arguments)
{
    int status = -1;
    SDL_Process *process = SDL_CreateProcess(arguments, false);
    assert_true(process && SDL_WaitProcess(process, true, &status));
    SDL_DestroyProcess(process);
    assert_int_equal(status, 0);
}

static void let_ticks_pass(uint32_t ticks)
{
    uint32_t end = station.ticks + ticks;
    AWAIT(station.ticks >= end);
}

static void open_sized(Entry entry, char *size, char *option)
{
    char *argv[] = {"camber", "--seed=1", size, option};
    int status;
    assert_true(choices_parse(&choices, entry, option ? 4 : size ? 3 : 2, argv, "", &status));
    assert_true(station_open(&station, &choices) && window_open(&window, &station) &&
                station_start(&station));
    SDL_PropertiesID properties = SDL_GetWindowProperties(window.display.window);
    SDL_lltoa(SDL_GetNumberProperty(properties, SDL_PROP_WINDOW_X11_WINDOW_NUMBER, 0), window_id,
              10);
    XDOTOOL("windowfocus", "--sync", window_id);
    AWAIT(SDL_GetKeyboardFocus());
}

static void open_game(Entry entry, char *option)
{
    open_sized(entry, "--size=320x240", option);
}

static int close_game(void **state)
{
    (void)state;
    window_close(&window);
    station_close(&station);
    return 0;
}

/* Metres to the right of the middle. */
static float side(void)
{
    return arcade->run.game == GAME_RACE ? arcade->race.first.driver.car.place.side_m
                                         : arcade->slope.rider.x;
}

static void steer_pause_and_quit(void)
{
    AWAIT(arcade_is_busy(arcade));
    float start = side();
    XDOTOOL("keydown", "Left");
    AWAIT(side() < start - 0.3f);
    XDOTOOL("keyup", "Left", "keydown", "d");
    AWAIT(side() > start);
    XDOTOOL("keyup", "d", "key", "p");
    AWAIT(arcade->screen == SCREEN_PAUSED);

    uint32_t hash = arcade_hash(arcade);
    let_ticks_pass(20);
    assert_int_equal(arcade_hash(arcade), hash);
    XDOTOOL("key", "Down", "Down", "Down", "Down", "Return");
    AWAIT(station_is_done(&station));
}

static void keys_start_steer_pause_and_quit_a_race(void **state)
{
    (void)state;
    open_game(ENTRY_TITLE, NULL);
    XDOTOOL("key", "Return", "Return");
    steer_pause_and_quit();
    assert_int_equal(arcade->run.game, GAME_RACE);
}

static void keys_start_steer_pause_and_quit_the_slope(void **state)
{
    (void)state;
    open_game(ENTRY_TITLE, NULL);
    XDOTOOL("key", "Left", "Right"); /* As two buttons */
    steer_pause_and_quit();
    assert_int_equal(arcade->run.game, GAME_SLOPE);
}

static void losing_focus_pauses_and_then_nothing_is_drawn(void **state)
{
    (void)state;
    open_game(ENTRY_RACE, NULL);
    SDL_Window *other = SDL_CreateWindow("Another program", 10, 10, 0);
    XDOTOOL("search", "--sync", "--onlyvisible", "--name", "Another program", "windowfocus");
    AWAIT(arcade->screen == SCREEN_PAUSED);
    let_ticks_pass(70);
    uint32_t shown = window.frames_shown;
    let_ticks_pass(30);
    assert_int_equal(window.frames_shown, shown);
    assert_true(SDL_AudioStreamDevicePaused(window.speaker.stream));
    SDL_DestroyWindow(other);

    XDOTOOL("windowfocus", "--sync", window_id, "key", "Escape");
    AWAIT(arcade->screen == SCREEN_PLAYING && window.frames_shown > shown + 2);
    assert_false(SDL_AudioStreamDevicePaused(window.speaker.stream));
}

static void a_window_out_of_sight_is_not_drawn(void **state)
{
    (void)state;
    open_game(ENTRY_TITLE, NULL);
    SDL_HideWindow(window.display.window);
    uint32_t shown = window.frames_shown;
    let_ticks_pass(20);
    assert_int_equal(window.frames_shown, shown);
    SDL_ShowWindow(window.display.window);
    AWAIT(window.frames_shown > shown);
}

static void the_picture_takes_the_size_and_shape_of_the_window(void **state)
{
    (void)state;
    static const char *const sizes[][2] = {
        {"1", "1"}, {"777", "333"}, {"7680", "9"}, {"3", "4320"}};
    open_game(ENTRY_TITLE, NULL);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        XDOTOOL("windowsize", window_id, sizes[i][0], sizes[i][1]);
        const DrawList *list = &station.canvas->list;
        AWAIT(list->width == SDL_atoi(sizes[i][0]) && list->height == SDL_atoi(sizes[i][1]));
    }
}

static void the_panel_shows_a_modelled_rate_and_marks_what_is_sent(void **state)
{
    (void)state;
    open_game(ENTRY_RACE, "--panel");
    AWAIT(station.emulator->frames_per_second > 0);
    assert_true(station.emulator->percent_sent > 0 && station.emulator->percent_sent < 100);
    XDOTOOL("key", "Tab");
    AWAIT(station.emulator->marks_sent);
    XDOTOOL("key", "ctrl+q");
    AWAIT(station_is_done(&station));
}

static void muting_is_remembered(void **state)
{
    open_game(ENTRY_TITLE, NULL);
    XDOTOOL("key", "m");
    AWAIT(arcade->settings.mute);
    close_game(state);
    open_game(ENTRY_TITLE, NULL);
    assert_true(arcade->settings.mute);
}

static void assert_reopens_at(void **state, const char *scale, int width, int height)
{
    close_game(state);
    SDL_SetHint(SDL_HINT_VIDEO_X11_SCALING_FACTOR, scale);
    open_sized(ENTRY_TITLE, NULL, NULL);
    SDL_Point size = display_size(&window.display);
    assert_int_equal(size.x, width);
    assert_int_equal(size.y, height);
}

static void the_size_is_remembered_and_follows_the_scale_and_room_of_the_screen(void **state)
{
    open_sized(ENTRY_TITLE, NULL, NULL);
    XDOTOOL("windowsize", window_id, "300", "200");
    AWAIT(station.canvas->list.width == 300);
    close_game(state);
    open_game(ENTRY_TITLE, NULL);
    assert_reopens_at(state, "1", 300, 200);
    assert_reopens_at(state, "2", 600, 400);
    assert_reopens_at(state, "4", 800, 533);
    assert_reopens_at(state, "1", 300, 200);
}

#define TEST(name) cmocka_unit_test_teardown(name, close_game)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(keys_start_steer_pause_and_quit_a_race),
        TEST(keys_start_steer_pause_and_quit_the_slope),
        TEST(losing_focus_pauses_and_then_nothing_is_drawn),
        TEST(a_window_out_of_sight_is_not_drawn),
        TEST(the_picture_takes_the_size_and_shape_of_the_window),
        TEST(the_panel_shows_a_modelled_rate_and_marks_what_is_sent),
        TEST(the_size_is_remembered_and_follows_the_scale_and_room_of_the_screen),
        TEST(muting_is_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
