/* A person at the arcade, who has only two buttons, only a lean, or a keyboard. */
#pragma once

#include "arcade/menu.h"
#include "tests/support/memory_storage.h"

typedef struct {
    Arcade arcade;
    Hands hands;
    MemoryStorage stored;
} Player;

/* At the title screen. Only the keyboard belongs to a desktop. */
void player_start(Player *player, Hands hands);

/* Someone who leans does so for APP_KEY_LEFT and APP_KEY_RIGHT, and tips the board on its edge for
 * both. */
void player_hold(Player *player, uint8_t keys, int ticks);

/* The first of the stored table of that name. */
Record player_record(Player *player, const BlobName *blob, const char *table);

void player_tap(Player *player, uint8_t keys);

/* Moves to the item and chooses it, or fails the test. */
void player_choose(Player *player, Item item);

void player_pause(Player *player);

/* Does nothing, or drives well, until the screen shows. Fails after ten minutes. */
void player_wait_for(Player *player, Screen screen);
void player_drive_to_results(Player *player);
