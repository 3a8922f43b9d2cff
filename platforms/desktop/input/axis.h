/* Sticks, wheels and pedals, from SDL's numbers. */
#pragma once

#include <SDL3/SDL_joystick.h>

#include "platforms/common/gamepad.h"

static inline float axis_level(int position, float dead_zone)
{
    return past_dead_zone((float)position / SDL_JOYSTICK_AXIS_MAX, dead_zone);
}
