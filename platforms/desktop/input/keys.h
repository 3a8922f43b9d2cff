/* The keyboard, gamepads, wheels and joysticks, read once a tick with no press lost. */
#pragma once

#include "platforms/desktop/input/gamepads.h"
#include "platforms/desktop/input/joysticks.h"

enum { KEYS_QUEUE_SIZE = 64 };

/* One key or button going down or up. */
typedef struct {
    uint8_t binding; /* Its place in the table of bindings */
    bool down;
    char typed; /* If not 0, a letter in place of the rest */
} KeyChange;

/* Start from {0}. */
typedef struct {
    uint32_t held; /* A bit for each binding */
    KeyChange queue[KEYS_QUEUE_SIZE];
    int queued;
    /* What each key meant when it went down: the layout may change before it comes up. */
    SDL_Keycode meanings[SDL_SCANCODE_COUNT];
    uint8_t hat; /* SDL_HAT_ bits */
    Gamepads gamepads;
    Joysticks joysticks;
    bool pad_lost; /* The controller in use was unplugged. For the caller to clear. */
} Keys;

/* While `letters` is true, letters and digits are typed and steer nothing. */
void keys_handle(Keys *keys, const SDL_Event *event, bool letters);

/* Presses that came within one tick are handed out one a tick, in their order. */
Controls keys_read(Keys *keys);

void keys_close(Keys *keys);
