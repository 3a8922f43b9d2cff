#include "platforms/desktop/input/keys.h"

#include <string.h>

#include "base/maths.h"

/* WASD go by their place, so they make a cross in every layout. The other keys go by what the
 * layout says they are, and win where the two meet. */
typedef enum {
    BY_KEY_PLACE,
    BY_KEY_MEANING,
    BY_PAD_BUTTON,
    BY_JOYSTICK_HAT,
    BY_JOYSTICK_BUTTON
} BoundBy;

static const struct {
    BoundBy by;
    uint32_t code;
    uint8_t key;
} bindings[] = {
    {BY_KEY_PLACE, SDL_SCANCODE_A, APP_KEY_LEFT},
    {BY_KEY_PLACE, SDL_SCANCODE_D, APP_KEY_RIGHT},
    {BY_KEY_PLACE, SDL_SCANCODE_W, APP_KEY_UP},
    {BY_KEY_PLACE, SDL_SCANCODE_S, APP_KEY_DOWN},
    {BY_KEY_MEANING, SDLK_LEFT, APP_KEY_LEFT},
    {BY_KEY_MEANING, SDLK_RIGHT, APP_KEY_RIGHT},
    {BY_KEY_MEANING, SDLK_UP, APP_KEY_UP},
    {BY_KEY_MEANING, SDLK_DOWN, APP_KEY_DOWN},
    {BY_KEY_MEANING, SDLK_RETURN, APP_KEY_CHOOSE},
    {BY_KEY_MEANING, SDLK_KP_ENTER, APP_KEY_CHOOSE},
    {BY_KEY_MEANING, SDLK_SPACE, APP_KEY_CHOOSE},
    {BY_KEY_MEANING, SDLK_ESCAPE, APP_KEY_BACK},
    {BY_KEY_MEANING, SDLK_P, APP_KEY_PAUSE},
    {BY_KEY_MEANING, SDLK_PAUSE, APP_KEY_PAUSE},
    {BY_PAD_BUTTON, SDL_GAMEPAD_BUTTON_DPAD_LEFT, APP_KEY_LEFT},
    {BY_PAD_BUTTON, SDL_GAMEPAD_BUTTON_DPAD_RIGHT, APP_KEY_RIGHT},
    {BY_PAD_BUTTON, SDL_GAMEPAD_BUTTON_DPAD_UP, APP_KEY_UP},
    {BY_PAD_BUTTON, SDL_GAMEPAD_BUTTON_DPAD_DOWN, APP_KEY_DOWN},
    {BY_PAD_BUTTON, SDL_GAMEPAD_BUTTON_SOUTH, APP_KEY_CHOOSE},
    {BY_PAD_BUTTON, SDL_GAMEPAD_BUTTON_EAST, APP_KEY_BACK},
    {BY_PAD_BUTTON, SDL_GAMEPAD_BUTTON_START, APP_KEY_PAUSE},
    {BY_JOYSTICK_HAT, SDL_HAT_LEFT, APP_KEY_LEFT},
    {BY_JOYSTICK_HAT, SDL_HAT_RIGHT, APP_KEY_RIGHT},
    {BY_JOYSTICK_HAT, SDL_HAT_UP, APP_KEY_UP},
    {BY_JOYSTICK_HAT, SDL_HAT_DOWN, APP_KEY_DOWN},
    {BY_JOYSTICK_BUTTON, 0, APP_KEY_CHOOSE},
    {BY_JOYSTICK_BUTTON, 1, APP_KEY_BACK},
};
_Static_assert(COUNT_OF(bindings) <= 32, "Keys.held has a bit for each");

static void apply(Keys *keys, KeyChange change)
{
    uint32_t bit = UINT32_C(1) << change.binding;
    if (!change.typed)
        keys->held = change.down ? keys->held | bit : keys->held & ~bit;
}

static void take_first(Keys *keys)
{
    apply(keys, keys->queue[0]);
    memmove(keys->queue, keys->queue + 1, (size_t)--keys->queued * sizeof *keys->queue);
}

/* A full queue gives up its oldest change, but applies it, so that no key sticks. */
static void enqueue(Keys *keys, KeyChange change)
{
    if (keys->queued == KEYS_QUEUE_SIZE)
        take_first(keys);
    keys->queue[keys->queued++] = change;
}

/* Returns whether it is bound. */
static bool handle_button(Keys *keys, BoundBy by, uint32_t code, bool down)
{
    for (int i = 0; i < COUNT_OF(bindings); i++) {
        if (bindings[i].by == by && bindings[i].code == code) {
            enqueue(keys, (KeyChange){(uint8_t)i, down, 0});
            return true;
        }
    }
    return false;
}

static void handle_key(Keys *keys, const SDL_KeyboardEvent *event, bool letters)
{
    if (event->repeat)
        return;
    keys->gamepads.in_hand = NULL;
    keys->joysticks.in_hand = 0;
    if (event->down)
        keys->meanings[event->scancode] = event->key;
    bool is_initial = letters && event->key < 128 && SDL_isalnum((int)event->key);
    if (event->down && (is_initial || event->key == SDLK_BACKSPACE))
        enqueue(keys, (KeyChange){.down = true, .typed = (char)event->key});
    else if (!handle_button(keys, BY_KEY_MEANING, keys->meanings[event->scancode], event->down))
        handle_button(keys, BY_KEY_PLACE, event->scancode, event->down);
}

static void handle_hat(Keys *keys, uint8_t hat)
{
    for (uint32_t way = SDL_HAT_UP; way <= SDL_HAT_LEFT; way <<= 1) {
        if ((hat ^ keys->hat) & way)
            handle_button(keys, BY_JOYSTICK_HAT, way, hat & way);
    }
    keys->hat = hat;
}

void keys_handle(Keys *keys, const SDL_Event *event, bool letters)
{
    keys->pad_lost |= gamepads_handle(&keys->gamepads, event);
    keys->pad_lost |= joysticks_handle(&keys->joysticks, event);
    switch (event->type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
        handle_key(keys, &event->key, letters);
        break;
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
        keys->joysticks.in_hand = 0;
        handle_button(keys, BY_PAD_BUTTON, event->gbutton.button, event->gbutton.down);
        break;
    case SDL_EVENT_JOYSTICK_BUTTON_DOWN:
    case SDL_EVENT_JOYSTICK_BUTTON_UP:
        if (joysticks_include(&keys->joysticks, event->jbutton.which))
            handle_button(keys, BY_JOYSTICK_BUTTON, event->jbutton.button, event->jbutton.down);
        break;
    case SDL_EVENT_JOYSTICK_HAT_MOTION:
        if (joysticks_include(&keys->joysticks, event->jhat.which))
            handle_hat(keys, event->jhat.value);
        break;
    default:
        break;
    }
}

Controls keys_read(Keys *keys)
{
    /* A tick takes one press at most, and never two changes to the same key. */
    Controls controls = {0};
    uint8_t changed = 0;
    for (bool pressed = false; keys->queued > 0 && !pressed; take_first(keys)) {
        KeyChange change = keys->queue[0];
        uint8_t key = change.typed ? 0 : bindings[change.binding].key;
        if (changed & key)
            break;
        changed |= key;
        pressed = change.down;
        controls.typed = change.typed;
    }
    for (int i = 0; i < COUNT_OF(bindings); i++) {
        if (keys->held >> i & 1)
            controls.keys |= bindings[i].key;
    }
    gamepads_read(&keys->gamepads, &controls);
    joysticks_read(&keys->joysticks, &controls);
    return controls;
}

void keys_close(Keys *keys)
{
    gamepads_close(&keys->gamepads);
    joysticks_close(&keys->joysticks);
}
