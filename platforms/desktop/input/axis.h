/* Sticks, wheels and pedals, from SDL's numbers. */
#pragma once

#include <SDL3/SDL_joystick.h>

#include "base/maths.h"

#define STICK_DEAD_ZONE 0.12f
#define PEDAL_DEAD_ZONE 0.05f

/* -1 to 1, rising from the edge of the dead zone without a step. */
static inline float axis_level(int position, float dead_zone)
{
    float value = (float)position / SDL_JOYSTICK_AXIS_MAX;
    float past = value - clamp_float(value, -dead_zone, dead_zone);
    return clamp_float(past / (1 - dead_zone), -1, 1);
}
