#include "platforms/desktop/input/joysticks.h"

#include <stdlib.h>

#include "platforms/desktop/input/axis.h"

enum { AXIS_ACROSS, AXIS_ALONG };
enum { PEDAL_LEAST_REST = SDL_JOYSTICK_AXIS_MAX * 3 / 4 };

#define WHEEL_DEAD_ZONE 0.005f
#define WHEEL_FULL_LOCK 0.25f /* Of its travel: 112° each way on a 900° wheel */
#define PEDAL_PRESSED 0.25f   /* More than a foot that rests on it */

/* NULL finds a free place. */
static SDL_Joystick **find(Joysticks *joysticks, const SDL_Joystick *joystick)
{
    for (int i = 0; i < JOYSTICKS_MAX; i++) {
        if (joysticks->open[i] == joystick)
            return &joysticks->open[i];
    }
    return NULL;
}

static void plug_in(Joysticks *joysticks, SDL_JoystickID id)
{
    SDL_Joystick **place = find(joysticks, NULL);
    if (place && !SDL_IsGamepad(id))
        *place = SDL_OpenJoystick(id);
}

static bool unplug(Joysticks *joysticks, SDL_Joystick **place)
{
    SDL_JoystickID id = SDL_GetJoystickID(*place);
    SDL_CloseJoystick(*place);
    *place = NULL;
    bool had_pedals = joysticks->throttle.device == id || joysticks->brake.device == id;
    if (had_pedals)
        joysticks->throttle = joysticks->brake = (Pedal){0};
    if (joysticks->in_hand != id)
        return had_pedals;
    joysticks->in_hand = 0;
    return true;
}

static void move_pedal(Joysticks *joysticks, const SDL_JoyAxisEvent *event, int rest)
{
    float level = axis_level(abs(event->value - rest) / 2, PEDAL_DEAD_ZONE);
    Pedal *pedals[] = {&joysticks->throttle, &joysticks->brake};
    for (int i = 0; i < COUNT_OF(pedals); i++) {
        Pedal *pedal = pedals[i];
        if (!pedal->device && level > PEDAL_PRESSED)
            *pedal = (Pedal){.device = event->which, .axis = event->axis};
        if (pedal->device == event->which && pedal->axis == event->axis) {
            pedal->level = level;
            return;
        }
    }
}

static void take_in_hand(Joysticks *joysticks, SDL_JoystickID id)
{
    if (joysticks->in_hand != id)
        joysticks->stick = joysticks->stick_up = 0;
    joysticks->in_hand = id;
}

static void move_axis(Joysticks *joysticks, SDL_Joystick *joystick, const SDL_JoyAxisEvent *event)
{
    /* Without buttons it is a set of pedals, or a laptop's accelerometer. */
    bool steers = SDL_GetNumJoystickButtons(joystick) > 0;
    bool is_wheel = SDL_GetJoystickType(joystick) == SDL_JOYSTICK_TYPE_WHEEL;
    Sint16 rest = 0;
    SDL_GetJoystickAxisInitialState(joystick, event->axis, &rest);
    bool across = steers && event->axis == AXIS_ACROSS;
    if (!across && abs(rest) >= PEDAL_LEAST_REST) {
        move_pedal(joysticks, event, rest);
    } else if (across || (steers && !is_wheel && event->axis == AXIS_ALONG)) {
        float level = is_wheel ? axis_level(event->value, WHEEL_DEAD_ZONE) / WHEEL_FULL_LOCK
                               : axis_level(event->value, STICK_DEAD_ZONE);
        if (level == 0 && joysticks->in_hand != event->which)
            return;
        take_in_hand(joysticks, event->which);
        if (across)
            joysticks->stick = clamp_float(level, -1, 1);
        else
            joysticks->stick_up = -level;
    }
}

bool joysticks_handle(Joysticks *joysticks, const SDL_Event *event)
{
    if (event->type == SDL_EVENT_JOYSTICK_ADDED)
        plug_in(joysticks, event->jdevice.which);
    if (event->type != SDL_EVENT_JOYSTICK_REMOVED && event->type != SDL_EVENT_JOYSTICK_AXIS_MOTION)
        return false;
    bool removed = event->type == SDL_EVENT_JOYSTICK_REMOVED;
    SDL_Joystick *joystick =
        SDL_GetJoystickFromID(removed ? event->jdevice.which : event->jaxis.which);
    SDL_Joystick **place = joystick ? find(joysticks, joystick) : NULL;
    if (!place)
        return false;
    if (removed)
        return unplug(joysticks, place);
    move_axis(joysticks, joystick, &event->jaxis);
    return false;
}

bool joysticks_include(Joysticks *joysticks, SDL_JoystickID id)
{
    SDL_Joystick *joystick = SDL_GetJoystickFromID(id);
    return joystick && find(joysticks, joystick);
}

void joysticks_read(const Joysticks *joysticks, Controls *controls)
{
    if (joysticks->in_hand) {
        controls->stick = joysticks->stick;
        controls->stick_up = joysticks->stick_up;
    }
    controls->throttle = joysticks->throttle.level;
    controls->brake = joysticks->brake.level;
}

void joysticks_close(Joysticks *joysticks)
{
    for (int i = 0; i < JOYSTICKS_MAX; i++) {
        if (joysticks->open[i])
            SDL_CloseJoystick(joysticks->open[i]);
    }
}
