/* Hours of game time on random controls, for the sanitizers to watch. */
#include <math.h>
#include <string.h>

#include "arcade/blob_names.h"
#include "base/random.h"
#include "platforms/console/console.h"
#include "tests/arcade/player.h"
#include "tests/support/picture.h"
#include "tests/support/test.h"

enum { HOUR_TICKS = 60 * 60 * TICKS_PER_SECOND, SCREEN_COUNT = SCREEN_RESULTS + 1 };

static Player player;
static Arcade *const arcade = &player.arcade;

static float random_level(Random *random, float most)
{
    static const float broken[] = {NAN, INFINITY, -INFINITY, 1e30f};
    if (random_int(random, 0, 30) == 0)
        return broken[random_int(random, 0, COUNT_OF(broken) - 1)];
    return random_int(random, 0, 5) ? 0 : random_float(random, -most, most);
}

static Controls random_controls(Random *random, Hands hands)
{
    Controls controls = {0};
    if (hands == HANDS_LEAN) {
        controls.source = random_int(random, 0, 60) ? SOURCE_OPEN : random_int(random, 0, 7);
        controls.tilt_is_new = random_int(random, 0, 60);
        controls.tilt_degrees = random_level(random, 200);
        controls.tilt_degrees += random_float(random, -12, 12);
        return controls;
    }
    controls.keys = (uint8_t)random_int(random, 0, 3);
    if (hands == HANDS_KEYS) {
        controls.keys = (uint8_t)(controls.keys / 3 | 1 << random_int(random, 0, 12));
        controls.typed = (char)(random_int(random, 0, 4) ? 0 : random_int(random, -128, 127));
        controls.stick = random_level(random, 1);
        controls.stick_up = random_level(random, 1);
        controls.throttle = random_level(random, 1);
        controls.brake = random_level(random, 1);
    }
    return controls;
}

static void assert_sound(void)
{
    Input input = arcade->mapper.input;
    assert_true(input.steer >= -1 && input.steer <= 1 && input.throttle >= 0 &&
                input.throttle <= 1 && input.brake >= 0 && input.brake <= 1);
    Menu menu = menu_items(arcade);
    bool on_an_item = menu.count == 0;
    for (int i = 0; i < menu.count; i++)
        on_an_item |= menu.items[i] == arcade->cursor;
    assert_true(on_an_item);

    uint8_t bytes[SETTINGS_ENCODED_SIZE];
    Settings read;
    assert_int_equal(settings_decode(&read, bytes, settings_encode(&arcade->settings, bytes)),
                     STORE_OK);
}

static void assert_draws(int width, int height, size_t list_bytes, float blend)
{
    Picture picture = picture_new(width, height, list_bytes);
    arcade_draw(arcade, blend, &picture.list);
    assert_int_equal(picture.list.overflows, 0);
    picture_assert_complete(&picture, 16);
    picture_free(&picture);
}

static void an_hour_each_of_buttons_keys_and_leans_breaks_nothing(void **state)
{
    (void)state;
    for (Hands hands = HANDS_BUTTONS; hands <= HANDS_LEAN; hands++) {
        Random random = {hands};
        bool seen[SCREEN_COUNT] = {false};
        player_start(&player, hands);
        for (int tick = 0, step = 0; tick < HOUR_TICKS; step++) {
            bool away = random_int(&random, 0, 400) == 0;
            Controls controls = away ? (Controls){0} : random_controls(&random, hands);
            int ticks = away ? 4000 : random_int(&random, 1, step % 16 ? 12 : 200);
            for (tick += ticks; ticks > 0; ticks--) {
                arcade_tick(arcade, &controls);
                seen[arcade->screen] = true;
            }
            assert_sound();
            if (random_int(&random, 0, 50) == 0)
                random_int(&random, 0, 4) ? arcade_pause(arcade) : arcade_close(arcade);
            if (step % 60 == 0)
                assert_draws(PANEL_WIDTH, PANEL_HEIGHT, CONSOLE_LIST_BYTES, 1);
            if (step % 200 == 0) {
                int width = random_int(&random, 1, 500), height = random_int(&random, 1, 300);
                assert_draws(width, height, 1 << 20, random_float(&random, 0, 1));
            }
        }
        for (int screen = 0; screen < SCREEN_COUNT; screen++)
            assert_int_equal(seen[screen], hands != HANDS_LEAN || screen != SCREEN_SETTINGS);
    }
}

static void assert_draws_at_extreme_sizes(void)
{
    static const int sizes[][2] = {{1, 1}, {2, 3}, {7680, 1}, {1, 4320}, {319, 241}, {1921, 1079}};
    for (int i = 0; i < COUNT_OF(sizes); i++)
        assert_draws(sizes[i][0], sizes[i][1], 1 << 20, 0.5f);
    assert_draws(PANEL_WIDTH, PANEL_HEIGHT, CONSOLE_LIST_BYTES, 1);
}

static void every_screen_is_drawn_whole_from_one_pixel_to_8k(void **state)
{
    (void)state;
    player_start(&player, HANDS_LEAN);
    RecordTable longest = score_table("slope/easy");
    for (uint32_t run = 1; run <= TABLE_PLACES; run++)
        record_table_add(&longest, (Record){UINT32_MAX, run, .initials = "WWW", .detail = 126});
    record_table_save(&longest, &arcade->setup.storage, &scores_blob);
    assert_draws(7680, 4320, 1 << 20, 0.5f);
    static const Item walk[] = {
        ITEM_RECORDS, ITEM_PAGE, ITEM_PAGE, ITEM_PAGE, ITEM_BACK, ITEM_RACE, ITEM_START,
    };
    for (int i = 0; i < COUNT_OF(walk); i++) {
        player_choose(&player, walk[i]);
        assert_draws_at_extreme_sizes();
    }
    player_pause(&player);
    assert_draws(7680, 4320, 1 << 20, 0.5f);
    player.hands = HANDS_BUTTONS;
    player_choose(&player, ITEM_SETTINGS);
    assert_draws_at_extreme_sizes();
    arcade_close(arcade);
    player_choose(&player, ITEM_SLOPE);
    player_wait_for(&player, SCREEN_RESULTS);
    assert_draws_at_extreme_sizes();
    assert_draws(7680, 4320, 1 << 20, 0.5f);
    player_wait_for(&player, SCREEN_ATTRACT);
    assert_draws_at_extreme_sizes();
}

static bool blend_moves_the_picture(void)
{
    Picture pictures[2];
    for (int i = 0; i < 2; i++) {
        pictures[i] = picture_new(PANEL_WIDTH, PANEL_HEIGHT, CONSOLE_LIST_BYTES);
        arcade_draw(arcade, (float)i * 0.5f, &pictures[i].list);
        picture_paint(&pictures[i], 0, PANEL_HEIGHT);
    }
    size_t size = sizeof(Rgb565) * PANEL_WIDTH * PANEL_HEIGHT;
    bool moves = memcmp(pictures[0].pixels, pictures[1].pixels, size) != 0;
    picture_free(&pictures[0]);
    picture_free(&pictures[1]);
    return moves;
}

static void a_game_moves_between_ticks_and_a_paused_one_does_not(void **state)
{
    (void)state;
    for (Game game = GAME_RACE; game <= GAME_SLOPE; game++) {
        player_start(&player, HANDS_BUTTONS);
        arcade_play(arcade, &(Run){.game = game, .autopilot = true});
        player_hold(&player, 0, 5 * TICKS_PER_SECOND);
        assert_true(blend_moves_the_picture());
        arcade_pause(arcade);
        assert_false(blend_moves_the_picture());
        player_choose(&player, ITEM_RESUME);
        assert_false(blend_moves_the_picture()); /* While the player gets ready */
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_hour_each_of_buttons_keys_and_leans_breaks_nothing),
        cmocka_unit_test(every_screen_is_drawn_whole_from_one_pixel_to_8k),
        cmocka_unit_test(a_game_moves_between_ticks_and_a_paused_one_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
