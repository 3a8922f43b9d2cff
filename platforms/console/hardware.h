/* What a board gives the console. */
#pragma once

#include "board/sensor.h"
#include "panel/driver.h"
#include "platforms/console/pipeline.h"
#include "platforms/console/speaker.h"

/* Of the firmware's three tasks */
enum {
    CONSOLE_GAME_STACK_BYTES = 10240,
    CONSOLE_PAINTER_STACK_BYTES = 3072,
    CONSOLE_SOUND_STACK_BYTES = 3584
};

/* Each is zero at first. */
typedef struct {
    void *state;  /* The app's state_size */
    void *sound;  /* Its sound_size; NULL where there is no speaker */
    void *lists;  /* CONSOLE_LIST_BYTES */
    Panel *panel; /* The panel_size of the board's own options, where DMA can read it */
} ConsoleMemory;

typedef struct {
    ConsoleMemory memory;
    const void *app_options; /* For Platform.options */
    PanelDriver display;
    PanelOptions panel; /* As the board was built. They give an area; their path is ignored. */
    Worker painter;
    SpeakerLock speaker_lock;
    Flash flash;
    uint32_t seed;
    bool after_crash; /* The chip was restarted by a panic or a watchdog */
    bool touch;       /* The two buttons are the sides of a touch screen */

    /* Waits for a 60 Hz tick, and returns how many have passed since the last call. */
    int (*await_tick)(void);
    uint32_t (*now_us)(void);
    void (*sleep_us)(uint32_t microseconds); /* At least that long */
    uint8_t (*take_keys)(void);              /* As buttons_take gives them */
    void (*start_sensor)(const Mounting *stored);
    Reading (*read_sensor)(void);
    void (*calibrate)(void);
    void (*log)(const char *subject, const char *text);
} ConsoleHardware;
