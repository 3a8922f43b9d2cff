/* What each key and button does, and the menu page that changes it.
 *
 * A key is its USB usage number, which is SDL's scancode. A button is one more than its
 * SDL_GamepadButton. The keyboard counts as two devices, so that two can play on it. */
#pragma once

#include "platforms/common/devices.h"

typedef enum { BINDINGS_ARROWS, BINDINGS_WASD, BINDINGS_GAMEPAD, BINDING_SETS } BindingSet;

enum { BINDING_ACTIONS = 6, BINDINGS_MENU_ITEMS = BINDING_ACTIONS + 2 };

/* The keys of no set: Enter, Esc, Pause and M. */
#define SHARED_KEYS_ID DEVICE_ID(DEVICE_KEYBOARD, BINDING_SETS)

/* Start from {0}, with `name_of` set. */
typedef struct {
    uint8_t codes[BINDING_SETS]
                 [BINDING_ACTIONS]; /* As bindings_table stores them; 0 for the usual */
    const char *(*name_of)(BindingSet set, uint8_t code);
    uint8_t shown_set;
    uint8_t listening; /* One more than the action that waits for a key */
    bool changed;      /* For the caller to save them, and clear */
} Bindings;

extern const SettingTable bindings_table;

typedef struct {
    uint32_t device; /* Of a key */
    uint16_t keys;
} Binding;

/* `meaning` is the key that has the same name on a US keyboard, or 0. In play a player's own
 * choice comes first; in a menu the usual keys do, so that no choice can lock anyone out. */
Binding bindings_key(const Bindings *bindings, uint8_t place, uint8_t meaning, bool playing);
uint16_t bindings_button(const Bindings *bindings, uint8_t button, bool playing);

/* Offer every press here first. Returns whether the menu was waiting for it. */
bool bindings_listen(Bindings *bindings, bool is_button, uint8_t code, uint8_t meaning);

/* For a PlatformMenu. */
PlatformItem bindings_menu_item(const Bindings *bindings, int index);
void bindings_menu_choose(Bindings *bindings, int index, int step);
const char *bindings_key_name(const Bindings *bindings, const Seats *seats, int player,
                              uint16_t key);
