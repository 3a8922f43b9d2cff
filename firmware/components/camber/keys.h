/* The two buttons and the touch screen, sampled every millisecond by a timer. */
#pragma once

#include "camber/console.h"

void camber_keys_start(ButtonPins button_pins, TouchPins touch);

/* APP_KEY_LEFT and APP_KEY_RIGHT: held now, or pressed since the last call. */
uint8_t camber_keys_take(void);
