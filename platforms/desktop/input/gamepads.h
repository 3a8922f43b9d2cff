/* The sticks, triggers and rumble of the controllers whose layout SDL knows. */
#pragma once

#include <SDL3/SDL_events.h>

#include "common/play.h"
#include "controls.h"

enum { GAMEPADS_MAX = 8 };

/* Start from {0}. */
typedef struct {
    SDL_Gamepad *open[GAMEPADS_MAX];
    SDL_Gamepad *in_hand; /* The last one used, or NULL */
    uint32_t jolt_ticks;
} Gamepads;

/* Returns true if the one in hand was unplugged. */
bool gamepads_handle(Gamepads *pads, const SDL_Event *event);

/* Fills in the stick and the pedals, if one is in hand. */
void gamepads_read(const Gamepads *pads, Controls *controls);

/* Call once a tick. */
void gamepads_rumble(Gamepads *pads, const Cues *cues);

void gamepads_close(Gamepads *pads);
