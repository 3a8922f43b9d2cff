/* The sticks, triggers and rumble of the controllers whose layout SDL knows. */
#pragma once

#include <SDL3/SDL_events.h>

#include "platforms/common/devices.h"

enum { GAMEPADS_MAX = 8 };

/* Start from {0}. */
typedef struct {
    SDL_Gamepad *open[GAMEPADS_MAX];
} Gamepads;

void gamepads_handle(Gamepads *pads, const SDL_Event *event);

/* Fills in the stick and the pedals. */
void gamepad_read(SDL_Gamepad *pad, Controls *controls);

/* Call once a tick for each player's device, which may be of any kind. */
void gamepads_rumble(const Gamepads *pads, uint32_t device, float level);

void gamepads_close(Gamepads *pads);
