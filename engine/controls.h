/* What the player's hands and feet are doing, as a console or a desktop reads them once a tick. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* LEFT and RIGHT, the console's two buttons, are enough for everything. */
enum {
    APP_KEY_LEFT = 1 << 0,
    APP_KEY_RIGHT = 1 << 1,
    APP_KEY_UP = 1 << 2,
    APP_KEY_DOWN = 1 << 3,
    APP_KEY_CHOOSE = 1 << 4,
    APP_KEY_BACK = 1 << 5,
    APP_KEY_PAUSE = 1 << 6,
};

/* How far the way to a tilt sensor is known to be open. Samples that arrive show the rest. */
typedef enum {
    SOURCE_NONE,       /* No sensor is fitted or asked for */
    SOURCE_CONNECTING, /* No relay yet */
    SOURCE_REFUSED,    /* The relay will not have us */
    SOURCE_NO_BROKER,
    SOURCE_NO_BOARD,
    SOURCE_HOLD_STILL, /* The two steps of a calibration */
    SOURCE_LEAN_RIGHT,
    SOURCE_OPEN, /* The only one with which a lean counts */
} TiltSource;

/* Start from {0}. */
typedef struct {
    uint8_t keys;          /* Those held. A tap must show in at least one tick. */
    char typed;            /* A letter or digit for the initials, '\b' to go back one, or 0 */
    float stick;           /* -1 left to 1 right, past its dead zone */
    float stick_up;        /* -1 down to 1 up, for menus only */
    float throttle, brake; /* Analog pedals, 0 to 1 */
    TiltSource source;
    bool tilt_is_new;   /* A sample has arrived since the last tick */
    float tilt_degrees; /* That sample, positive to the right */
} Controls;
