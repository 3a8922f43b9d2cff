/* What one player's hands and feet are doing, as a platform reads them once a tick. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A console has only the first two. */
enum {
    APP_KEY_LEFT = 1 << 0,
    APP_KEY_RIGHT = 1 << 1,
    APP_KEY_UP = 1 << 2,
    APP_KEY_DOWN = 1 << 3,
    APP_KEY_CHOOSE = 1 << 4,
    APP_KEY_BACK = 1 << 5,
    APP_KEY_PAUSE = 1 << 6,
    APP_KEY_ACTION = 1 << 7,
    APP_KEY_MUTE = 1 << 8,
};

typedef enum {
    DEVICE_NONE, /* Nobody has taken this player's place */
    DEVICE_BUTTONS,
    DEVICE_KEYBOARD,
    DEVICE_GAMEPAD,
    DEVICE_TOUCH, /* In play, each half of the screen is one of the two buttons */
    DEVICE_TILT,
} DeviceKind;

/* How far the way to a tilt sensor is known to be open. Samples that arrive show the rest. */
typedef enum {
    SOURCE_NONE,       /* No sensor is fitted or asked for */
    SOURCE_CONNECTING, /* No relay yet */
    SOURCE_REFUSED,    /* The relay will not have us */
    SOURCE_NO_BROKER,
    SOURCE_NO_BOARD,
    SOURCE_UNCLAIMED,  /* Boards are live, and a lean on one will claim this place */
    SOURCE_HOLD_STILL, /* The two steps of a calibration */
    SOURCE_LEAN_RIGHT,
    SOURCE_OPEN, /* The only one with which a lean counts */
} TiltSource;

/* A mouse or a finger, in the pixels of a picture that is `width` by `height`. */
typedef struct {
    bool moved, clicked; /* Since the last tick */
    float x, y;
    int width, height;
} Pointer;

/* Start from {0}. */
typedef struct {
    DeviceKind device; /* The one that was used last */
    bool interrupted;  /* The window has lost focus, or that device has gone: time to pause */

    uint16_t keys;         /* Those held. A tap shows in at least one tick. */
    char typed;            /* A letter or digit, '\b' to go back one, or 0 */
    float stick;           /* -1 left to 1 right, past its dead zone */
    float stick_up;        /* -1 down to 1 up */
    float throttle, brake; /* Analog pedals, 0 to 1 */
    Pointer pointer;

    TiltSource source;
    bool tilt_is_new;    /* A sample has arrived since the last tick */
    float tilt_degrees;  /* That sample, positive to the right */
    float pitch_degrees; /* Positive with the nose up; 0 from a sensor that does not tell */
} Controls;

#ifdef __cplusplus
}
#endif
