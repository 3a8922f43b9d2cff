/* What a gamepad is like on every platform. */
#pragma once

#include "base/maths.h"

#define STICK_DEAD_ZONE 0.12f
#define PEDAL_DEAD_ZONE 0.05f

/* -1 to 1, rising from the edge of the dead zone without a step. */
static inline float past_dead_zone(float value, float dead_zone)
{
    float past = value - clamp_float(value, -dead_zone, dead_zone);
    return clamp_float(past / (1 - dead_zone), -1, 1);
}

/* For a button as bindings.h numbers them. */
static inline const char *gamepad_button_name(uint8_t button)
{
    static const char *const names[] = {
        "BOTTOM",  "RIGHT",  "LEFT",   "TOP",    "BACK",     "GUIDE",    "START",     "L STICK",
        "R STICK", "L BUMP", "R BUMP", "PAD UP", "PAD DOWN", "PAD LEFT", "PAD RIGHT",
    };
    return button <= COUNT_OF(names) ? names[button - 1] : "OTHER";
}
