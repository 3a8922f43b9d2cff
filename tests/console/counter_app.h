/* The least app that uses all of a platform. A test works it through its state. */
#pragma once

#include "app.h"

typedef struct {
    const Platform *platform;
    Controls controls; /* Of the last tick */
    uint32_t ticks;
    uint8_t level; /* Its one setting */

    /* For a test to set */
    AppStatus status;
    int figures; /* How many rectangles it draws, of 12 bytes each */
} Counter;

enum { COUNTER_SAMPLE = 20000 }; /* Its sound is this, for ever. */

extern const App counter_app;

void counter_save_level(Counter *counter, uint8_t level);
