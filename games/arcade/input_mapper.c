#include "arcade/input_mapper.h"

#include "base/maths.h"
#include "tilt/steer.h"

enum {
    BOTH_BUTTONS = KEY_LEFT | KEY_RIGHT,
    REPEAT_DELAY_TICKS = 30,
    REPEAT_TICKS = 8,
    LEAN_REPEAT_TICKS = 20,    /* Slower, as a lean takes longer to let go of than a key */
    BUTTONS_PAUSE_TICKS = 120, /* Longer than braking for any bend */
    EDGE_PAUSE_TICKS = 40,
    TOGETHER_TICKS = 3, /* Two buttons pressed within this were meant as one press */
    ROLL_TICKS = 10,    /* Longer than they overlap when a hand rolls from one to the other */
    MANUAL_THROTTLE_TICKS = 20, /* A shorter touch leaves the throttle automatic */
    COASTING_TICKS = 30,
};

/* A board is on its edge when it is this far past full lock, and past the least angle. */
#define EDGE_PAST_LOCK_DEG 15.0f
#define EDGE_LEAST_DEG 40.0f
/* A lean that works a menu. No setting raises it, so none can shut a rider out of the settings. */
#define MENU_LEAN_DEG 6.0f
#define MENU_STICK 0.6f
#define PEDAL_TOUCH 0.1f

static void read_tilt(Pilot *pilot, const Controls *controls, const Settings *settings)
{
    if (controls->source != SOURCE_OPEN) {
        pilot->fresh_ticks = 0;
    } else if (controls->tilt_is_new && abs_float(controls->tilt_degrees) <= 180) {
        pilot->fresh_ticks = TILT_STALE_TICKS;
        pilot->degrees = controls->tilt_degrees;
    } else if (pilot->fresh_ticks > 0) {
        pilot->fresh_ticks--;
    }
    pilot->just_lost = pilot->live && pilot->fresh_ticks == 0;
    pilot->live = pilot->fresh_ticks > 0;
    pilot->source = controls->source;
    if (!pilot->live)
        pilot->degrees = 0;
    TiltFeel feel = {settings->tilt_range_degrees, (float)settings->tilt_dead_zone_tenths * 0.1f,
                     settings->tilt_inverted};
    pilot->lean = tilt_steer(feel, pilot->degrees);
}

/* An analog value as a key: pressed past the threshold, and held until it is back within half. */
static uint8_t as_key(uint8_t before, float value, float threshold, uint8_t low, uint8_t high)
{
    before &= low | high;
    if (abs_float(value) < threshold * 0.5f)
        return 0;
    if (before || !(abs_float(value) > threshold))
        return before;
    return value < 0 ? low : high;
}

static Gesture key_gesture(Pilot *pilot, uint8_t pressed)
{
    static const Gesture by_bit[] = {GESTURE_LEFT,   GESTURE_RIGHT, GESTURE_UP,   GESTURE_DOWN,
                                     GESTURE_CHOOSE, GESTURE_BACK,  GESTURE_PAUSE};
    if ((pressed & ~BOTH_BUTTONS) || pilot->stick_key)
        pilot->has_keys = true;
    pilot->hands = pilot->has_keys ? HANDS_KEYS : HANDS_BUTTONS;
    Gesture gesture = GESTURE_NONE;
    for (int bit = 0; bit < COUNT_OF(by_bit); bit++) {
        if (pressed >> bit & 1)
            gesture = by_bit[bit];
    }
    if (gesture != GESTURE_LEFT && gesture != GESTURE_RIGHT)
        return gesture;
    if (pilot->has_keys)
        return gesture;
    if ((pilot->keys & BOTH_BUTTONS) == BOTH_BUTTONS)
        return GESTURE_NONE;
    return gesture == GESTURE_LEFT ? GESTURE_NEXT : GESTURE_CHOOSE;
}

static void read_gesture(Pilot *pilot, const Controls *controls, const Settings *settings,
                         bool was_live)
{
    uint8_t keys_before = pilot->keys, lean_before = pilot->lean_key;
    pilot->stick_key = as_key(pilot->stick_key, controls->stick, MENU_STICK, KEY_LEFT, KEY_RIGHT) |
                       as_key(pilot->stick_key, controls->stick_up, MENU_STICK, KEY_DOWN, KEY_UP);
    pilot->keys = controls->keys | pilot->stick_key;
    pilot->lean_key = as_key(
        lean_before, settings->tilt_inverted ? -pilot->degrees : pilot->degrees,
        min_float(MENU_LEAN_DEG, (float)settings->tilt_range_degrees * 0.6f), KEY_LEFT, KEY_RIGHT);

    pilot->gesture = GESTURE_NONE;
    pilot->repeated = false;
    if (pilot->keys & ~keys_before) {
        pilot->gesture = key_gesture(pilot, pilot->keys & ~keys_before);
    } else if (pilot->lean_key && !lean_before && was_live) {
        pilot->hands = HANDS_LEAN;
        pilot->gesture = pilot->lean_key == KEY_LEFT ? GESTURE_NEXT : GESTURE_CHOOSE;
    }

    bool leaning = pilot->hands == HANDS_LEAN;
    if (pilot->gesture || pilot->keys != keys_before || (leaning && !pilot->lean_key)) {
        pilot->held = pilot->gesture < GESTURE_BACK ? pilot->gesture : GESTURE_NONE;
        pilot->held_ticks = 0;
    } else if (pilot->held &&
               ++pilot->held_ticks >=
                   REPEAT_DELAY_TICKS + (leaning ? LEAN_REPEAT_TICKS : REPEAT_TICKS)) {
        pilot->held_ticks = REPEAT_DELAY_TICKS;
        pilot->gesture = pilot->held;
        pilot->repeated = true;
    }
}

/* Tells holding both buttons, which is the brake of someone who has no other, from a roll. */
static void read_buttons(Pilot *pilot, uint8_t buttons, uint8_t pressed)
{
    if (pressed == KEY_LEFT || pressed == KEY_RIGHT)
        pilot->later_button = pressed;
    if (buttons == BOTH_BUTTONS) {
        pilot->both_buttons_ticks++;
    } else {
        pilot->both_buttons_ticks = 0;
        pilot->one_button_ticks = buttons ? pilot->one_button_ticks + 1 : 0;
    }
    uint32_t wait_ticks = pilot->one_button_ticks <= TOGETHER_TICKS ? 0 : ROLL_TICKS;
    pilot->braking_with_both = !pilot->has_keys && pilot->both_buttons_ticks > wait_ticks;
}

static void read_pause_hold(Pilot *pilot, bool on_edge)
{
    bool both = pilot->braking_with_both;
    pilot->pause_ticks = both || on_edge ? pilot->pause_ticks + 1 : 0;
    pilot->pause_hold = min_float(
        (float)pilot->pause_ticks / (both ? BUTTONS_PAUSE_TICKS : (float)EDGE_PAUSE_TICKS), 1);
}

static float read_steering(const Pilot *pilot, const Controls *controls)
{
    uint8_t buttons = controls->keys & BOTH_BUTTONS;
    if (buttons == BOTH_BUTTONS && pilot->has_keys)
        buttons = pilot->later_button;
    if (buttons)
        return (float)((buttons == KEY_RIGHT) - (buttons == KEY_LEFT));
    return abs_float(controls->stick) > 0 ? clamp_float(controls->stick, -1, 1) : pilot->lean;
}

static void read_pedals(Pilot *pilot, const Controls *controls)
{
    float throttle = controls->keys & KEY_UP ? 1 : clamp_float(controls->throttle, 0, 1);
    bool braking = pilot->braking_with_both || (controls->keys & KEY_DOWN);
    float brake = braking ? 1 : clamp_float(controls->brake, 0, 1);
    bool touched = throttle > PEDAL_TOUCH;
    pilot->throttle_ticks = touched ? pilot->throttle_ticks + 1 : 0;
    pilot->no_pedal_ticks = touched || brake > PEDAL_TOUCH ? 0 : pilot->no_pedal_ticks + 1;
    pilot->manual_throttle |= pilot->throttle_ticks >= MANUAL_THROTTLE_TICKS;
    pilot->coasting = pilot->manual_throttle && pilot->no_pedal_ticks >= COASTING_TICKS;
    pilot->input.throttle = touched || pilot->manual_throttle ? throttle : 1;
    pilot->input.brake = brake;
}

void pilot_tick(Pilot *pilot, const Controls *controls, const Settings *settings)
{
    bool was_live = pilot->live;
    uint8_t buttons = controls->keys & BOTH_BUTTONS, pressed = buttons & ~pilot->keys;
    read_tilt(pilot, controls, settings);
    read_gesture(pilot, controls, settings, was_live);
    read_buttons(pilot, buttons, pressed);

    float edge_deg =
        max_float(EDGE_LEAST_DEG, (float)settings->tilt_range_degrees + EDGE_PAST_LOCK_DEG);
    bool on_edge = abs_float(pilot->degrees) > edge_deg;
    if (on_edge && pilot->hands != HANDS_LEAN) {
        /* It has been left lying on its side by someone who plays with keys. */
        pilot->lean = 0;
        on_edge = false;
    }
    read_pause_hold(pilot, on_edge);
    pilot->input.steer = read_steering(pilot, controls);
    read_pedals(pilot, controls);
}

void pilot_settle(Pilot *pilot)
{
    pilot->held = GESTURE_NONE;
    pilot->pause_ticks = 0;
    pilot->pause_hold = 0;
    pilot->throttle_ticks = 0;
    pilot->manual_throttle = pilot->coasting = false;
}
