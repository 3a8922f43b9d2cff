#include "base/random.h"
#include "common/hud.h"
#include "race/assets/car.h"
#include "race/assets/tracks.h"
#include "tests/arcade/player.h"
#include "tests/support/picture.h"
#include "tests/support/test.h"

static Player player;
static Arcade *const arcade = &player.arcade;

static void each_kind_of_player_can_start_pause_resume_and_leave_both_games(void **state)
{
    (void)state;
    for (Hands hands = HANDS_BUTTONS; hands <= HANDS_LEAN; hands++) {
        for (Game game = GAME_RACE; game <= GAME_SLOPE; game++) {
            player_start(&player, hands);
            player_choose(&player, game == GAME_RACE ? ITEM_RACE : ITEM_SLOPE);
            if (game == GAME_RACE)
                player_choose(&player, ITEM_START);
            assert_int_equal(arcade->screen, SCREEN_PLAYING);
            assert_int_equal(arcade->run.game, game);

            player_pause(&player);
            uint32_t hash = arcade_hash(arcade);
            player_hold(&player, 0, 100 * TICKS_PER_SECOND);
            assert_int_equal(arcade_hash(arcade), hash);
            player_choose(&player, ITEM_RESUME);
            player_hold(&player, 0, 50);
            assert_int_not_equal(arcade_hash(arcade), hash);

            arcade_pause(arcade);
            player_choose(&player, ITEM_RESTART);
            player_pause(&player);
            player_choose(&player, ITEM_LEAVE);
            assert_int_equal(arcade->screen, SCREEN_TITLE);
        }
    }
}

static void the_race_is_the_one_that_was_chosen(void **state)
{
    (void)state;
    for (Hands hands = HANDS_BUTTONS; hands <= HANDS_LEAN; hands++) {
        player_start(&player, hands);
        player_choose(&player, ITEM_RACE);
        while (arcade->chosen_mode != RACE_TIME_TRIAL)
            player_choose(&player, ITEM_MODE);
        Difficulty difficulty = hands == HANDS_LEAN ? DIFFICULTY_EASY : DIFFICULTY_HARD;
        while (arcade->settings.difficulty != difficulty)
            player_choose(&player, ITEM_DIFFICULTY);
        player_choose(&player, ITEM_CIRCUIT);
        player_choose(&player, ITEM_CIRCUIT);
        player_choose(&player, ITEM_START);
        const RaceSetup *setup = &arcade->race.setup;
        assert_int_equal(setup->mode, RACE_TIME_TRIAL);
        assert_int_equal(setup->difficulty, difficulty);
        assert_ptr_equal(setup->plan, &named_tracks[1]);
        assert_true(setup->countdown);
    }
}

static void each_start_has_a_new_seed(void **state)
{
    (void)state;
    uint32_t seeds[40];
    player_start(&player, HANDS_KEYS);
    for (int i = 0; i < COUNT_OF(seeds); i++) {
        player_choose(&player, i % 2 ? ITEM_RESTART : ITEM_SLOPE);
        seeds[i] = arcade->slope.setup.seed;
        player_pause(&player);
        if (i % 2)
            player_choose(&player, ITEM_LEAVE);
        for (int earlier = 0; earlier < i; earlier++)
            assert_int_not_equal(seeds[i], seeds[earlier]);
    }
}

static void two_buttons_reach_every_value(void **state)
{
    (void)state;
    player_start(&player, HANDS_BUTTONS);
    player_choose(&player, ITEM_SETTINGS);
    uint64_t seen = 0;
    for (int i = TILT_RANGE_MIN_DEGREES; i <= TILT_RANGE_MAX_DEGREES; i++) {
        player_choose(&player, ITEM_RANGE);
        seen |= UINT64_C(1) << arcade->settings.tilt_range_degrees;
    }
    assert_int_equal(seen, (UINT64_C(2) << TILT_RANGE_MAX_DEGREES) - (1 << TILT_RANGE_MIN_DEGREES));
    assert_int_equal(arcade->requests, REQUEST_SAVE_SETTINGS);

    player_choose(&player, ITEM_INVERT);
    assert_true(arcade->settings.tilt_inverted);
    assert_int_equal(arcade->cursor, ITEM_INVERT);
    player_tap(&player, APP_KEY_RIGHT);
    assert_false(arcade->settings.tilt_inverted);
}

static void arrows_stop_at_the_ends_of_the_volume(void **state)
{
    (void)state;
    player_start(&player, HANDS_KEYS);
    player_choose(&player, ITEM_SETTINGS);
    player_hold(&player, APP_KEY_LEFT, 5 * TICKS_PER_SECOND);
    assert_true(arcade_sound_mix(arcade).volume == 0);
    player_hold(&player, APP_KEY_RIGHT, 5 * TICKS_PER_SECOND);
    assert_true(arcade_sound_mix(arcade).volume == 1);
    player_choose(&player, ITEM_MUTE);
    assert_true(arcade_sound_mix(arcade).muted);
}

static void the_machine_is_asked_for_what_only_it_can_do(void **state)
{
    (void)state;
    player_start(&player, HANDS_BUTTONS);
    player_choose(&player, ITEM_SETTINGS);
    player_choose(&player, ITEM_CALIBRATE);
    player_choose(&player, ITEM_BENCHMARK);
    assert_int_equal(arcade->requests, REQUEST_CALIBRATE | REQUEST_BENCHMARK);
    player_choose(&player, ITEM_BUS);
    assert_int_equal(arcade->settings.bus, BUS_CHOICE_TWO_LINE);

    player_start(&player, HANDS_KEYS);
    player_tap(&player, APP_KEY_BACK);
    assert_int_equal(arcade->requests, 0);
    player_tap(&player, APP_KEY_BACK);
    assert_int_equal(arcade->requests, REQUEST_QUIT);
}

static void a_lost_board_pauses_once_and_keys_carry_on(void **state)
{
    (void)state;
    player_start(&player, HANDS_LEAN);
    player_choose(&player, ITEM_RACE);
    player_choose(&player, ITEM_START);
    Controls silent = {.source = SOURCE_OPEN};
    for (int tick = 0; tick < TICKS_PER_SECOND / 4; tick++) {
        assert_int_equal(arcade->screen, SCREEN_PLAYING);
        arcade_tick(arcade, &silent);
    }
    assert_int_equal(arcade->screen, SCREEN_PAUSED);
    assert_true(arcade->lost_board);
    arcade_tick(arcade, &(Controls){.source = SOURCE_OPEN, .keys = APP_KEY_CHOOSE});
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
        arcade_tick(arcade, &silent);
    assert_int_equal(arcade->screen, SCREEN_PLAYING);
}

static void an_idle_title_demonstrates_both_games_until_touched(void **state)
{
    (void)state;
    player_start(&player, HANDS_BUTTONS);
    for (Game game = GAME_RACE; game <= GAME_SLOPE; game++) {
        player_wait_for(&player, SCREEN_ATTRACT);
        assert_int_equal(arcade->run.game, game);
        uint32_t before = arcade_total(arcade).distance_m;
        player_hold(&player, 0, 10 * TICKS_PER_SECOND);
        assert_true(arcade_total(arcade).distance_m > before + 50);
        player_wait_for(&player, SCREEN_TITLE);
    }
    player_wait_for(&player, SCREEN_ATTRACT);
    player_hold(&player, APP_KEY_RIGHT, 2 * TICKS_PER_SECOND);
    assert_int_equal(arcade->screen, SCREEN_TITLE);
    assert_int_equal(arcade->requests, 0);
}

static void unattended_runs_start_again_and_add_up(void **state)
{
    (void)state;
    arcade_init(arcade, &(ArcadeSetup){.car = &car_mesh, .unattended = true});
    arcade_play(arcade, &(Run){.game = GAME_SLOPE, .seed = 3});
    assert_int_equal(arcade->slope.setup.seed, 3);
    Tally before = {0};
    for (int tick = 0; tick < 5 * 60 * TICKS_PER_SECOND; tick++) {
        arcade_tick(arcade, &(Controls){0});
        Tally total = arcade_total(arcade);
        assert_in_range(total.distance_m, before.distance_m, before.distance_m + 3);
        assert_in_range(total.crashes, before.crashes, before.crashes + 1);
        before = total;
    }
    assert_true(before.crashes >= 3);
    assert_int_equal(arcade->requests, 0);
}

static void no_hint_runs_off_a_narrow_picture(void **state)
{
    (void)state;
    player_start(&player, HANDS_KEYS);
    player_choose(&player, ITEM_SETTINGS);
    for (int width = 120; width <= 320; width += 20) {
        int height = width * 3 / 4;
        Picture picture = picture_new(width, height, 1 << 20);
        arcade_draw(arcade, 1, &picture.list);
        picture_paint(&picture, 0, height);
        for (int y = height - height / 12; y < height; y++) {
            assert_int_equal(picture.pixels[y * width], color_to_rgb565(HUD_INK));
            assert_int_equal(picture.pixels[y * width + width - 1], color_to_rgb565(HUD_INK));
        }
        picture_free(&picture);
    }
}

static uint32_t picture_hash(void)
{
    Picture picture = picture_new(320, 240, 1 << 20);
    arcade_draw(arcade, 1, &picture.list);
    picture_paint(&picture, 0, 240);
    uint32_t hash = 0;
    for (int i = 0; i < 320 * 240; i++)
        hash = hash_add(hash, picture.pixels[i]);
    picture_free(&picture);
    return hash;
}

static void a_notice_shows_over_a_paused_game_and_then_goes(void **state)
{
    (void)state;
    player_start(&player, HANDS_KEYS);
    player_choose(&player, ITEM_SLOPE);
    player_pause(&player);
    uint32_t plain = picture_hash();
    arcade_notify(arcade, "A line that is a good deal longer than the picture is wide");
    player_hold(&player, 0, 2 * TICKS_PER_SECOND);
    assert_int_not_equal(picture_hash(), plain);
    player_hold(&player, 0, 5 * TICKS_PER_SECOND);
    assert_int_equal(picture_hash(), plain);
}

static void muting_shows(void **state)
{
    (void)state;
    player_start(&player, HANDS_KEYS);
    player_choose(&player, ITEM_SLOPE);
    uint32_t plain = picture_hash();
    arcade->settings.mute = true;
    assert_int_not_equal(picture_hash(), plain);
}

static void a_car_that_coasts_says_why(void **state)
{
    (void)state;
    player_start(&player, HANDS_KEYS);
    arcade_play(arcade, &(Run){.mode = RACE_TIME_TRIAL});
    player_hold(&player, APP_KEY_UP, 5 * TICKS_PER_SECOND);
    player_hold(&player, 0, TICKS_PER_SECOND);
    uint32_t with_sign = picture_hash();
    input_mapper_settle(&arcade->mapper);
    assert_int_not_equal(picture_hash(), with_sign);
}

static void steering_on_after_a_fall_leaves_the_cursor_on_again(void **state)
{
    (void)state;
    for (Hands hands = HANDS_BUTTONS; hands <= HANDS_LEAN; hands++) {
        player_start(&player, hands);
        player_choose(&player, ITEM_SLOPE);
        player_wait_for(&player, SCREEN_RESULTS);
        for (int tap = 0; tap < 5; tap++) {
            player_tap(&player, hands == HANDS_KEYS && tap % 2 ? APP_KEY_RIGHT : APP_KEY_LEFT);
            player_hold(&player, 0, 10);
            assert_int_equal(arcade->cursor, ITEM_AGAIN);
        }
        player_hold(&player, APP_KEY_LEFT, 3 * TICKS_PER_SECOND);
        assert_int_equal(arcade->cursor, ITEM_AGAIN);
        player_choose(&player, ITEM_LEAVE);
        assert_int_equal(arcade->screen, SCREEN_TITLE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_player_can_start_pause_resume_and_leave_both_games),
        cmocka_unit_test(the_race_is_the_one_that_was_chosen),
        cmocka_unit_test(each_start_has_a_new_seed),
        cmocka_unit_test(two_buttons_reach_every_value),
        cmocka_unit_test(arrows_stop_at_the_ends_of_the_volume),
        cmocka_unit_test(the_machine_is_asked_for_what_only_it_can_do),
        cmocka_unit_test(a_lost_board_pauses_once_and_keys_carry_on),
        cmocka_unit_test(an_idle_title_demonstrates_both_games_until_touched),
        cmocka_unit_test(unattended_runs_start_again_and_add_up),
        cmocka_unit_test(no_hint_runs_off_a_narrow_picture),
        cmocka_unit_test(a_notice_shows_over_a_paused_game_and_then_goes),
        cmocka_unit_test(muting_shows),
        cmocka_unit_test(a_car_that_coasts_says_why),
        cmocka_unit_test(steering_on_after_a_fall_leaves_the_cursor_on_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
