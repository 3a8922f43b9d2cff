/* Results, initials and records. */
#include <string.h>

#include "arcade/blob_names.h"
#include "race/assets/tracks.h"
#include "tests/arcade/player.h"
#include "tests/support/test.h"

static Player player;
static Arcade *const arcade = &player.arcade;

static void start_race(RaceMode mode)
{
    arcade_play(arcade, &(Run){.seed = 5, .mode = mode, .plan = &named_tracks[0]});
}

static Record lap_record(const char *table)
{
    BlobName blob = laps_blob(&named_tracks[0]);
    return player_record(&player, &blob, table);
}

static void one_press_or_lean_retries_the_slope_within_a_second(void **state)
{
    (void)state;
    for (Hands hands = HANDS_BUTTONS; hands <= HANDS_LEAN; hands++) {
        player_start(&player, hands);
        player_choose(&player, ITEM_SLOPE);
        player_wait_for(&player, SCREEN_RESULTS);
        assert_in_range(arcade->slope.phase_ticks, 1, TICKS_PER_SECOND - 10);
        uint32_t seed = arcade->slope.setup.seed;
        player_tap(&player, hands == HANDS_KEYS ? APP_KEY_CHOOSE : APP_KEY_RIGHT);
        assert_int_equal(arcade->screen, SCREEN_PLAYING);
        assert_int_not_equal(arcade->slope.phase, SLOPE_CRASHED);
        assert_int_not_equal(arcade->slope.setup.seed, seed);
    }
}

static void steering_held_through_a_crash_does_not_skip_the_results(void **state)
{
    (void)state;
    player_start(&player, HANDS_BUTTONS);
    player_choose(&player, ITEM_SLOPE);
    player_hold(&player, APP_KEY_RIGHT, 20 * TICKS_PER_SECOND);
    assert_int_equal(arcade->screen, SCREEN_RESULTS);
}

static void initials_can_be_typed_and_corrected(void **state)
{
    (void)state;
    player_start(&player, HANDS_KEYS);
    start_race(RACE_CIRCUIT);
    player_drive_to_results(&player);
    uint32_t lap = arcade->race.first.best_lap_ticks, score = arcade->race.first.tally.score;
    assert_int_equal(player_record(&player, &scores_blob, "circuit/easy").value, score);
    for (const char *letter = "\bz\n4x\be"; *letter; letter++) {
        assert_true(arcade_wants_letters(arcade) || *letter == '\b');
        arcade_tick(arcade, &(Controls){.typed = *letter});
    }
    assert_false(arcade_wants_letters(arcade));
    player_choose(&player, ITEM_LEAVE);

    assert_int_equal(lap_record("lap/easy").value, lap);
    assert_string_equal(lap_record("lap/easy").initials, "Z4E");
    RecordTable scores = score_table("circuit/easy");
    record_table_load(&scores, &arcade->setup.storage, &scores_blob);
    assert_true(scores.count == 1 && scores.records[0].value == score);
    assert_string_equal(scores.records[0].initials, "Z4E");
}

static void initials_can_be_leaned(void **state)
{
    (void)state;
    player_start(&player, HANDS_LEAN);
    memcpy(arcade->settings.initials, "AAA", sizeof arcade->settings.initials);
    player_choose(&player, ITEM_SLOPE);
    player.hands = HANDS_KEYS; /* A sensor that goes away pauses the game. */
    player_hold(&player, 0, 1);
    player_choose(&player, ITEM_RESUME);
    player_drive_to_results(&player);
    player.hands = HANDS_LEAN;
    player_hold(&player, 0, 1);
    for (int i = 0; i < INITIALS_LENGTH; i++) {
        for (int steps = 0; steps <= i; steps++)
            player_choose(&player, (Item)(ITEM_LETTER + i));
    }
    player_choose(&player, ITEM_AGAIN);
    assert_string_equal(player_record(&player, &scores_blob, "slope/easy").initials, "BCD");
}

static void a_record_survives_walking_away_and_closing_the_game(void **state)
{
    (void)state;
    for (int closes = 0; closes <= 1; closes++) {
        player_start(&player, HANDS_KEYS);
        player_choose(&player, ITEM_SLOPE);
        player_drive_to_results(&player);
        uint32_t score = arcade->slope.tally.score;
        if (closes)
            arcade_close(arcade);
        player_wait_for(&player, SCREEN_TITLE);
        assert_true(score >= 3);
        assert_int_equal(player_record(&player, &scores_blob, "slope/easy").value, score);
    }
}

static void a_time_trial_leaves_a_ghost_for_the_next_try(void **state)
{
    (void)state;
    player_start(&player, HANDS_KEYS);
    start_race(RACE_TIME_TRIAL);
    player_drive_to_results(&player);
    uint32_t lap = arcade->race.first.best_lap_ticks;
    player_choose(&player, ITEM_AGAIN);
    assert_int_equal(arcade->ghost.lap_ticks, lap);
    assert_int_equal(lap_record("trial").value, lap);
}

static void a_tuned_car_and_the_autopilot_set_no_records(void **state)
{
    (void)state;
    player_start(&player, HANDS_KEYS);
    arcade->setup.handling = &handling_default;
    start_race(RACE_TIME_TRIAL);
    player_drive_to_results(&player);
    assert_int_equal(arcade->cursor, ITEM_AGAIN);
    arcade_play(arcade, &(Run){.game = GAME_SLOPE, .autopilot = true});
    player_hold(&player, 0, 30 * TICKS_PER_SECOND);
    assert_true(arcade_total(arcade).score > 0);
    arcade_close(arcade);
    assert_int_equal(player.stored.saves, 0);
}

static void an_autopilots_lap_is_never_the_best_nor_in_the_way_of_ones_own(void **state)
{
    (void)state;
    player_start(&player, HANDS_KEYS);
    arcade_play(arcade,
                &(Run){.autopilot = true, .mode = RACE_TIME_TRIAL, .plan = &named_tracks[0]});
    while (!arcade->race.first.best_lap_ticks)
        player_hold(&player, 0, 1);
    assert_int_equal(race_best_lap(&arcade->race, &arcade->race.first), 0);
    start_race(RACE_TIME_TRIAL);
    assert_true(!race_ghost(&arcade->race) && !race_best_lap(&arcade->race, &arcade->race.first));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_press_or_lean_retries_the_slope_within_a_second),
        cmocka_unit_test(steering_held_through_a_crash_does_not_skip_the_results),
        cmocka_unit_test(initials_can_be_typed_and_corrected),
        cmocka_unit_test(initials_can_be_leaned),
        cmocka_unit_test(a_record_survives_walking_away_and_closing_the_game),
        cmocka_unit_test(a_time_trial_leaves_a_ghost_for_the_next_try),
        cmocka_unit_test(a_tuned_car_and_the_autopilot_set_no_records),
        cmocka_unit_test(an_autopilots_lap_is_never_the_best_nor_in_the_way_of_ones_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
