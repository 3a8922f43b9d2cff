#include "platforms/desktop/input/gamepads.h"

#include "platforms/desktop/input/axis.h"

/* NULL finds a free place. */
static SDL_Gamepad **find(Gamepads *pads, const SDL_Gamepad *pad)
{
    for (int i = 0; i < GAMEPADS_MAX; i++) {
        if (pads->open[i] == pad)
            return &pads->open[i];
    }
    return NULL;
}

void gamepads_handle(Gamepads *pads, const SDL_Event *event)
{
    bool added = event->type == SDL_EVENT_GAMEPAD_ADDED;
    if (!added && event->type != SDL_EVENT_GAMEPAD_REMOVED)
        return;
    SDL_Gamepad *pad = SDL_GetGamepadFromID(event->gdevice.which);
    SDL_Gamepad **place = find(pads, pad);
    if (place && added && !pad) {
        *place = SDL_OpenGamepad(event->gdevice.which);
    } else if (place && !added && pad) {
        SDL_CloseGamepad(pad);
        *place = NULL;
    }
}

static float read_axis(SDL_Gamepad *pad, SDL_GamepadAxis axis, float dead_zone)
{
    return axis_level(SDL_GetGamepadAxis(pad, axis), dead_zone);
}

void gamepad_read(SDL_Gamepad *pad, Controls *controls)
{
    controls->stick = read_axis(pad, SDL_GAMEPAD_AXIS_LEFTX, STICK_DEAD_ZONE);
    controls->stick_up = -read_axis(pad, SDL_GAMEPAD_AXIS_LEFTY, STICK_DEAD_ZONE);
    controls->throttle = read_axis(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, PEDAL_DEAD_ZONE);
    controls->brake = read_axis(pad, SDL_GAMEPAD_AXIS_LEFT_TRIGGER, PEDAL_DEAD_ZONE);
}

/* A light rumble is all in the quick motor, and the heavy one joins in as it grows. */
void gamepads_rumble(const Gamepads *pads, uint32_t device, float level)
{
    enum { LASTS_MS = 60 };
    level = clamp_float(level, 0, 1);
    for (int i = 0; i < GAMEPADS_MAX && level > 0; i++) {
        SDL_Gamepad *pad = pads->open[i];
        if (pad && DEVICE_ID(DEVICE_GAMEPAD, SDL_GetGamepadID(pad)) == device)
            SDL_RumbleGamepad(pad, (Uint16)(level * level * UINT16_MAX),
                              (Uint16)(level * UINT16_MAX), LASTS_MS);
    }
}

void gamepads_close(Gamepads *pads)
{
    for (int i = 0; i < GAMEPADS_MAX; i++) {
        if (pads->open[i])
            SDL_CloseGamepad(pads->open[i]);
    }
}
