/* The axes of wheels, pedals and plain joysticks, whose layout nobody knows.
 *
 * The first axis steers. An axis that rests at one end is a pedal, on whichever device: the first
 * to be pressed is the throttle, and the second the brake. */
#pragma once

#include <SDL3/SDL_events.h>

#include "controls.h"

enum { JOYSTICKS_MAX = 8 };

typedef struct {
    SDL_JoystickID device; /* 0 until a pedal has taken this job */
    int axis;
    float level;
} Pedal;

/* Start from {0}. */
typedef struct {
    SDL_Joystick *open[JOYSTICKS_MAX];
    SDL_JoystickID in_hand; /* The last one used, or 0 */
    float stick, stick_up;
    Pedal throttle, brake;
} Joysticks;

/* Returns true if one that was in use was unplugged. */
bool joysticks_handle(Joysticks *joysticks, const SDL_Event *event);

/* False for a gamepad, which sends a joystick's events too. */
bool joysticks_include(Joysticks *joysticks, SDL_JoystickID id);

/* Fills in the stick and the pedals. */
void joysticks_read(const Joysticks *joysticks, Controls *controls);

void joysticks_close(Joysticks *joysticks);
