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

static bool plug(Gamepads *pads, SDL_JoystickID id, bool in)
{
    SDL_Gamepad *pad = SDL_GetGamepadFromID(id);
    SDL_Gamepad **place = find(pads, pad);
    if (place && in && !pad)
        *place = SDL_OpenGamepad(id);
    if (!place || in || !pad)
        return false;
    bool was_in_hand = pad == pads->in_hand;
    if (was_in_hand)
        pads->in_hand = NULL;
    SDL_CloseGamepad(pad);
    *place = NULL;
    return was_in_hand;
}

bool gamepads_handle(Gamepads *pads, const SDL_Event *event)
{
    if (event->type == SDL_EVENT_GAMEPAD_ADDED || event->type == SDL_EVENT_GAMEPAD_REMOVED)
        return plug(pads, event->gdevice.which, event->type == SDL_EVENT_GAMEPAD_ADDED);
    if (event->type == SDL_EVENT_GAMEPAD_BUTTON_DOWN)
        pads->in_hand = SDL_GetGamepadFromID(event->gbutton.which);
    if (event->type == SDL_EVENT_GAMEPAD_AXIS_MOTION &&
        axis_level(event->gaxis.value, STICK_DEAD_ZONE) != 0)
        pads->in_hand = SDL_GetGamepadFromID(event->gaxis.which);
    return false;
}

static float read_axis(SDL_Gamepad *pad, SDL_GamepadAxis axis, float dead_zone)
{
    return axis_level(SDL_GetGamepadAxis(pad, axis), dead_zone);
}

void gamepads_read(const Gamepads *pads, Controls *controls)
{
    SDL_Gamepad *pad = pads->in_hand;
    if (!pad)
        return;
    controls->stick = read_axis(pad, SDL_GAMEPAD_AXIS_LEFTX, STICK_DEAD_ZONE);
    controls->stick_up = -read_axis(pad, SDL_GAMEPAD_AXIS_LEFTY, STICK_DEAD_ZONE);
    controls->throttle = read_axis(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, PEDAL_DEAD_ZONE);
    controls->brake = read_axis(pad, SDL_GAMEPAD_AXIS_LEFT_TRIGGER, PEDAL_DEAD_ZONE);
}

static void shake(SDL_Gamepad *pad, float heavy, float light, uint32_t ticks)
{
    SDL_RumbleGamepad(pad, (Uint16)(clamp_float(heavy, 0, 1) * UINT16_MAX),
                      (Uint16)(clamp_float(light, 0, 1) * UINT16_MAX),
                      ticks * 1000 / TICKS_PER_SECOND);
}

void gamepads_rumble(Gamepads *pads, const Cues *cues)
{
    enum { CRASH_TICKS = 30, KNOCK_TICKS = 8, TEXTURE_TICKS = 4 };
    SDL_Gamepad *pad = pads->in_hand;
    if (!pad)
        return;
    if (cues->events & (CUE_CRASH | CUE_BUMP | CUE_LAND)) {
        bool crash = cues->events & CUE_CRASH;
        pads->jolt_ticks = crash ? CRASH_TICKS : KNOCK_TICKS;
        shake(pad, crash ? 1 : 0.6f, crash ? 1 : 0.3f, pads->jolt_ticks);
    } else if (pads->jolt_ticks > 0) {
        pads->jolt_ticks--;
    } else if (cues->rough + cues->scrape + cues->skid > 0.05f) {
        shake(pad, 0.35f * cues->rough + 0.3f * cues->scrape,
              0.6f * cues->scrape + 0.2f * cues->skid, TEXTURE_TICKS);
    }
}

void gamepads_close(Gamepads *pads)
{
    for (int i = 0; i < GAMEPADS_MAX; i++) {
        if (pads->open[i])
            SDL_CloseGamepad(pads->open[i]);
    }
}
