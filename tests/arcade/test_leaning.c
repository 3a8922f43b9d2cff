/* Whatever a rider does, the program keeps running and its settings stay as they were. */
#include "base/random.h"
#include "race/assets/car.h"
#include "tests/arcade/player.h"
#include "tests/support/test.h"

enum { SEEDS = 48, RIDE_TICKS = 45 * TICKS_PER_SECOND };

static Player player;
static Arcade *const arcade = &player.arcade;

/* Rocks, holds, jerks, tips the board on its edge and loses its signal. Returns a bit for each
 * screen that showed. */
static unsigned ride(Random *random, int ticks)
{
    const Settings before = arcade->settings;
    unsigned screens = 0;
    Controls controls = {.source = SOURCE_OPEN};
    arcade->requests = 0;
    while (ticks > 0) {
        float reach_deg = random_int(random, 0, 9) ? 15 : 90;
        float target_deg = random_float(random, -reach_deg, reach_deg);
        float rate = random_float(random, 0.05f, 1);
        int move_ticks = random_int(random, 1, random_int(random, 0, 9) ? 40 : 300);
        controls.tilt_is_new = random_int(random, 0, 40);
        for (ticks -= move_ticks; move_ticks > 0; move_ticks--) {
            controls.tilt_degrees += (target_deg - controls.tilt_degrees) * rate;
            arcade_tick(arcade, &controls);
            screens |= 1U << arcade->screen;
        }
        assert_int_equal(arcade->requests, 0);
        assert_memory_equal(&arcade->settings, &before, sizeof before);
    }
    return screens;
}

static void start(uint32_t seed, bool console)
{
    arcade_init(arcade, &(ArcadeSetup){.seed = seed, .car = &car_mesh, .console = console});
}

static void random_leaning_plays_but_never_quits_or_changes_a_setting(void **state)
{
    (void)state;
    unsigned screens = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Random random = {seed};
        start(seed, seed % 2);
        arcade->settings.tilt_inverted = seed % 5 == 0;
        if (seed % 3)
            arcade_play(arcade, &(Run){.game = GAME_SLOPE, .seed = seed});
        screens |= ride(&random, RIDE_TICKS);
    }
    unsigned wanted = 1U << SCREEN_PLAYING | 1U << SCREEN_PAUSED | 1U << SCREEN_RESULTS;
    assert_int_equal(screens & wanted, wanted);
}

static void nor_from_wherever_a_key_left_the_cursor(void **state)
{
    (void)state;
    static const Screen screens[] = {SCREEN_TITLE, SCREEN_RACE_MENU, SCREEN_SETTINGS,
                                     SCREEN_PAUSED};
    Random random = {1};
    for (int console = 0; console <= 1; console++) {
        for (int i = 0; i < COUNT_OF(screens); i++) {
            for (int row = 0; row < 4 * MENU_MAX_ITEMS; row++) {
                start(1, console);
                if (screens[i] == SCREEN_PAUSED)
                    arcade_play(arcade, &(Run){.game = GAME_SLOPE});
                menu_open(arcade, screens[i]);
                Menu menu = menu_items(arcade);
                arcade->cursor = (uint8_t)menu.items[row % menu.count];
                ride(&random, 3 * TICKS_PER_SECOND);
            }
        }
    }
}

static void leaned_initials_sign_records_but_are_not_stored(void **state)
{
    (void)state;
    player_start(&player, HANDS_KEYS);
    player_choose(&player, ITEM_SLOPE);
    player_drive_to_results(&player);
    player.hands = HANDS_LEAN;
    player_hold(&player, 0, 1);
    player_choose(&player, ITEM_LETTER);
    assert_string_equal(arcade_initials(arcade), "BAA");
    assert_string_equal(arcade->settings.initials, "AAA");
    assert_false(arcade->requests & REQUEST_SAVE_SETTINGS);

    player_tap(&player, APP_KEY_LEFT);
    arcade_tick(arcade, &(Controls){.typed = 'o'});
    assert_string_equal(arcade->settings.initials, "BOA");
    assert_string_equal(arcade_initials(arcade), "BOA");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_leaning_plays_but_never_quits_or_changes_a_setting),
        cmocka_unit_test(nor_from_wherever_a_key_left_the_cursor),
        cmocka_unit_test(leaned_initials_sign_records_but_are_not_stored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
