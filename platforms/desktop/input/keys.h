/* The keyboard, the mouse, gamepads, wheels and joysticks, as devices. */
#pragma once

#include "platforms/common/bindings.h"
#include "platforms/common/key_queue.h"
#include "platforms/desktop/input/gamepads.h"
#include "platforms/desktop/input/joysticks.h"

typedef struct {
    Bindings bindings;
    KeyQueue queue;
    uint8_t hat; /* SDL_HAT_ bits */
    Pointer pointer;
    Gamepads gamepads;
    Joysticks joysticks;
    bool joystick_lost;
} Keys;

void keys_open(Keys *keys);

/* `status` is the app's latest. */
void keys_handle(Keys *keys, const SDL_Event *event, const AppStatus *status);

/* Call once a tick. */
void keys_read(Keys *keys, Devices *devices);

void keys_close(Keys *keys);
