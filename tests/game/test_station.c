/* What the desktop loads and keeps, from one start of the program to the next. */
#include <SDL3/SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "link/publisher.h"
#include "race/assets/tracks.h"
#include "tests/chain/rig.h"
#include "tests/support/scratch.h"
#include "tilt/message.h"
#include "tools/play/station.h"
#include "tools/race_files/ghost_file.h"

static Choices choices;
static Station station;
static Arcade *const arcade = &station.arcade;

#define OPEN(entry, ...) open_station(entry, (char *[]){"camber", __VA_ARGS__, NULL})

static void open_station(Entry entry, char **argv)
{
    int argc = 0, status;
    while (argv[argc])
        argc++;
    assert_true(choices_parse(&choices, entry, argc, argv, "", &status));
    if (!station_open(&station, &choices) || !station_start(&station))
        fail_msg("%s", station.problem.text);
}

static int new_home(void **state)
{
    char folder[4096];
    return scratch_enter(state) || !getcwd(folder, sizeof folder) ||
           SDL_setenv_unsafe("XDG_DATA_HOME", folder, 1);
}

static void drive_one_lap(void)
{
    for (int tick = 0; tick < 30000 && !arcade->race.first.best_lap_ticks; tick++) {
        Input input = race_autopilot(&arcade->race, 0);
        assert_true(station_tick(&station, (Controls){.stick = input.steer, .brake = input.brake}));
    }
    assert_true(arcade->race.first.best_lap_ticks > 0);
}

static void a_lap_and_its_ghost_outlast_a_window_closed_in_mid_race(void **state)
{
    (void)state;
    Run run = {.mode = RACE_TIME_TRIAL, .plan = &named_tracks[0]};
    OPEN(ENTRY_TITLE, "--seed=1");
    arcade_play(arcade, &run);
    drive_one_lap();
    uint32_t lap = arcade->race.first.best_lap_ticks;
    station_close(&station);

    OPEN(ENTRY_TITLE, "--seed=2");
    arcade_play(arcade, &run);
    assert_int_equal(race_best_lap(&arcade->race, &arcade->race.first), lap);
    assert_int_equal(arcade->ghost.lap_ticks, lap);
    station_close(&station);
}

static void a_ghost_that_cannot_be_saved_is_still_there_for_the_next_try(void **state)
{
    (void)state;
    put_text("camber", "A file in the place of the data folder");
    Run run = {.seed = 4, .mode = RACE_TIME_TRIAL, .landscape = LAND_COUNT};
    OPEN(ENTRY_TITLE, "--seed=1");
    arcade_play(arcade, &run);
    drive_one_lap();
    uint32_t lap = arcade->race.first.best_lap_ticks;
    RIG_AWAIT(station_tick(&station, (Controls){0}) && strstr(arcade->notice, "Cannot save"));
    arcade_play(arcade, &run);
    assert_int_equal(arcade->ghost.lap_ticks, lap);
    station_close(&station);
}

static void a_friends_ghost_brings_its_track_and_is_never_written_to(void **state)
{
    (void)state;
    OPEN(ENTRY_RACE, "--mode=time-trial", "--seed=9", "--headless", "--frames=1");
    drive_one_lap();
    static Ghost ghost, after;
    Problem problem;
    ghost = arcade->ghost;
    ghost.lap_ticks /= 2; /* So that it is not beaten */
    station_close(&station);
    assert_true(ghost_file_write("friend.ghost", &ghost, &problem));

    OPEN(ENTRY_RACE, "--ghost=friend.ghost", "--seed=10");
    assert_int_equal(arcade->race.setup.mode, RACE_TIME_TRIAL);
    assert_int_equal(plan_hash(arcade->race.setup.plan), plan_hash(&ghost.plan));
    assert_int_equal(race_ghost(&arcade->race)->lap_ticks, ghost.lap_ticks);
    assert_int_equal(race_best_lap(&arcade->race, &arcade->race.first), 0);
    drive_one_lap();
    uint32_t own_lap = arcade->race.first.best_lap_ticks;
    assert_true(own_lap > ghost.lap_ticks);
    station_close(&station);

    OPEN(ENTRY_RACE, "--mode=time-trial", "--seed=9");
    assert_int_equal(race_ghost(&arcade->race)->lap_ticks, own_lap);
    station_close(&station);
    assert_true(ghost_file_read("friend.ghost", &after, &problem));
    assert_int_equal(after.lap_ticks, ghost.lap_ticks);
}

static void let_a_second_pass(void)
{
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
        assert_true(station_tick(&station, (Controls){0}));
}

static void the_handling_follows_its_file_while_the_race_runs(void **state)
{
    (void)state;
    put_text("tuning.ini", "top_speed = 30\n");
    OPEN(ENTRY_RACE, "--handling=tuning.ini");
    assert_true(arcade->race.setup.handling->top_speed == 30);
    put_text("tuning.ini", "top_speed = 40\n");
    let_a_second_pass();
    assert_true(arcade->race.setup.handling->top_speed == 40);
    put_text("tuning.ini", "top_speed = fast\n");
    let_a_second_pass();
    assert_true(arcade->race.setup.handling->top_speed == 40);
    station_close(&station);
}

static void an_absent_relay_holds_nothing_up_and_is_remembered_until_forgotten(void **state)
{
    (void)state;
    Port relay = rig_port();
    OPEN(ENTRY_RACE, "--relay", relay.text, "--board=deck");
    station_close(&station);

    OPEN(ENTRY_RACE, "--seed=1");
    let_a_second_pass();
    assert_string_equal(station.settings.board.text, "deck");
    assert_int_equal(arcade->mapper.source, SOURCE_CONNECTING);
    assert_int_equal(arcade->screen, SCREEN_PLAYING);
    station_close(&station);

    OPEN(ENTRY_RACE, "--no-relay");
    station_close(&station);
    OPEN(ENTRY_RACE, "--seed=1");
    let_a_second_pass();
    assert_int_equal(arcade->mapper.source, SOURCE_NONE);
    station_close(&station);
}

/* One tick after a sample from the board. Returns the steering. */
static float lean(Publisher *board, float degrees)
{
    TiltMessage message = tilt_message(degrees, station.ticks, 0);
    if (!publisher_poll(board))
        publisher_send(board, message.text, message.length);
    assert_true(station_tick(&station, (Controls){0}));
    return arcade->mapper.input.steer;
}

static void the_only_board_of_a_real_relay_steers_and_its_silence_pauses(void **state)
{
    (void)state;
    Port broker_port = rig_port(), relay_port = rig_port();
    Process broker = {0}, relay = {0};
    rig_start_broker(&broker, &broker_port);
    rig_start_relay(&relay, CAMBER_BIN_DIR, &broker_port, &relay_port, NULL);
    char error[LINK_TEXT_SIZE];
    Publisher *board = publisher_open(&broker_port.address, "deck", NULL, error);
    assert_non_null(board);
    OPEN(ENTRY_RACE, "--mode=cruise", "--relay", relay_port.text);
    RIG_AWAIT(lean(board, -20) == -1);

    arcade_play(arcade, &(Run){.mode = RACE_CRUISE}); /* In case a busy machine has paused it */
    RIG_AWAIT(station_tick(&station, (Controls){0}) && arcade->screen == SCREEN_PAUSED);
    assert_true(arcade->lost_board && arcade->mapper.input.steer == 0);
    RIG_AWAIT(lean(board, 20) == 1);

    station_close(&station);
    publisher_close(board);
    process_free(&relay);
    process_free(&broker);
}

/* The wait is short, so on a busy machine it may take several starts. */
static bool first_headless_tick_is_steered(const Port *relay)
{
    OPEN(ENTRY_SLOPE, "--headless", "--frames=1", "--board=deck", "--relay", (char *)relay->text);
    bool steered = station_tick(&station, (Controls){0}) && arcade->mapper.input.steer == 1;
    station_close(&station);
    return steered;
}

static void a_headless_run_is_steered_from_its_first_tick(void **state)
{
    (void)state;
    Port broker_port = rig_port(), relay_port = rig_port();
    Process broker = {0}, relay = {0}, board = {0};
    rig_start_broker(&broker, &broker_port);
    rig_start_relay(&relay, CAMBER_BIN_DIR, &broker_port, &relay_port, NULL);
    const char *camber = CAMBER_BIN_DIR "/camber";
    process_start(&board, (const char *[]){camber, "board", "--headless", "--lean=20",
                                           "--name=deck", "--broker", broker_port.text, NULL});
    RIG_AWAIT(first_headless_tick_is_steered(&relay_port));
    process_free(&board);
    process_free(&relay);
    process_free(&broker);
}

static void the_window_gets_the_same_picture_in_bands_as_whole(void **state)
{
    (void)state;
    enum { WIDTH = 1001, HEIGHT = 333, PITCH = WIDTH + 3 };
    static Rgb565 whole[WIDTH * HEIGHT];
    static uint32_t wide[PITCH * HEIGHT];
    OPEN(ENTRY_TITLE, "--seed=1");
    DrawList *list = canvas_begin_rgb565(station.canvas, WIDTH, HEIGHT);
    arcade_draw(arcade, 0.5f, list);
    gfx_paint(list, &(Band){whole, WIDTH, 0, HEIGHT});
    canvas_paint(station.canvas, CANVAS_BGRA, wide, PITCH * sizeof *wide, NULL);
    int wrong = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        wrong += color_to_rgb565(wide[i / WIDTH * PITCH + i % WIDTH]) != whole[i];
    assert_int_equal(wrong, 0);
    station_close(&station);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, new_home, scratch_leave)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_lap_and_its_ghost_outlast_a_window_closed_in_mid_race),
        TEST(a_ghost_that_cannot_be_saved_is_still_there_for_the_next_try),
        TEST(a_friends_ghost_brings_its_track_and_is_never_written_to),
        TEST(the_handling_follows_its_file_while_the_race_runs),
        TEST(an_absent_relay_holds_nothing_up_and_is_remembered_until_forgotten),
        TEST(the_only_board_of_a_real_relay_steers_and_its_silence_pauses),
        TEST(a_headless_run_is_steered_from_its_first_tick),
        TEST(the_window_gets_the_same_picture_in_bands_as_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
