#include "tests/arcade/player.h"

#include <string.h>

#include "race/assets/car.h"
#include "tests/support/test.h"

enum { PATIENCE_TICKS = 10 * 60 * TICKS_PER_SECOND };

void player_start(Player *player, Hands hands)
{
    player->hands = hands;
    memset(&player->stored, 0, sizeof player->stored);
    arcade_init(&player->arcade, &(ArcadeSetup){.seed = 7,
                                                .car = &car_mesh,
                                                .console = hands != HANDS_KEYS,
                                                .storage = memory_storage(&player->stored)});
    player_hold(player, 0, 1);
}

void player_hold(Player *player, uint8_t keys, int ticks)
{
    static const float leans[] = {
        [APP_KEY_LEFT] = -9, [APP_KEY_RIGHT] = 9, [APP_KEY_LEFT | APP_KEY_RIGHT] = 80};
    Controls controls = {.keys = keys};
    if (player->hands == HANDS_LEAN) {
        assert_in_range(keys, 0, COUNT_OF(leans) - 1);
        controls =
            (Controls){.source = SOURCE_OPEN, .tilt_is_new = true, .tilt_degrees = leans[keys]};
    }
    for (int i = 0; i < ticks; i++)
        arcade_tick(&player->arcade, &controls);
}

Record player_record(Player *player, const BlobName *blob, const char *table)
{
    RecordTable found = score_table(table);
    Storage storage = memory_storage(&player->stored);
    record_table_load(&found, &storage, blob);
    return found.records[0];
}

void player_tap(Player *player, uint8_t keys)
{
    player_hold(player, keys, 1);
    player_hold(player, 0, 1);
}

void player_choose(Player *player, Item item)
{
    bool keyboard = player->hands == HANDS_KEYS;
    uint8_t next = player->arcade.screen == SCREEN_RESULTS ? APP_KEY_RIGHT : APP_KEY_DOWN;
    if (player->arcade.cursor == ITEM_AGAIN && item != ITEM_AGAIN)
        player_hold(player, 0, 2 * TICKS_PER_SECOND); /* Any sooner would pass for steering. */
    for (int i = 0; i < MENU_MAX_ITEMS && player->arcade.cursor != item; i++)
        player_tap(player, keyboard ? next : APP_KEY_LEFT);
    assert_int_equal(player->arcade.cursor, item);
    player_tap(player, keyboard ? APP_KEY_CHOOSE : APP_KEY_RIGHT);
}

void player_pause(Player *player)
{
    uint8_t keys = player->hands == HANDS_KEYS ? APP_KEY_BACK : APP_KEY_LEFT | APP_KEY_RIGHT;
    for (int i = 0; i < 3 * TICKS_PER_SECOND && player->arcade.screen != SCREEN_PAUSED; i++)
        player_hold(player, keys, 1);
    player_hold(player, keys, TICKS_PER_SECOND); /* Slow to let go */
    player_hold(player, 0, 1);
    assert_int_equal(player->arcade.screen, SCREEN_PAUSED);
}

void player_wait_for(Player *player, Screen screen)
{
    for (int i = 0; i < PATIENCE_TICKS && player->arcade.screen != screen; i++)
        player_hold(player, 0, 1);
    assert_int_equal(player->arcade.screen, screen);
}

void player_drive_to_results(Player *player)
{
    Arcade *arcade = &player->arcade;
    for (int i = 0; i < PATIENCE_TICKS && arcade->screen != SCREEN_RESULTS; i++) {
        Input input = {0};
        if (arcade->run.game == GAME_RACE)
            input = race_autopilot(&arcade->race, 0);
        else if (arcade->slope.tally.score < 3)
            input = slope_autopilot(&arcade->slope);
        arcade_tick(arcade, &(Controls){.stick = input.steer, .brake = input.brake});
    }
    assert_int_equal(arcade->screen, SCREEN_RESULTS);
    player_hold(player, 0, 1);
}
