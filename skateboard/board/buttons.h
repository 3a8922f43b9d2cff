/* Debounces up to eight buttons, one bit each, and keeps a tap until it has been seen. */
#pragma once

#include <stdint.h>

/* A contact must hold a new level for this many samples in a row. */
enum { BUTTONS_STEADY_SAMPLES = 4 };

/* Start from {0}. */
typedef struct {
    uint8_t recent[BUTTONS_STEADY_SAMPLES - 1];
    uint8_t held, pressed;
} Buttons;

/* Call at a steady rate with the contacts that are closed. */
void buttons_sample(Buttons *buttons, uint8_t closed);

/* Those that are held, or were pressed at any time since the last call. */
uint8_t buttons_take(Buttons *buttons);
