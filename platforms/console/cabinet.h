/* All that the console's firmware decides, from power-on: which bus path to use, what the arcade
 * is given each tick, and what is done about its requests.
 *
 *     cabinet_start(&cabinet, &hardware);
 *     for (;;)
 *         cabinet_step(&cabinet);
 */
#pragma once

#include "board/sensor.h"
#include "platforms/console/display.h"
#include "platforms/console/saves.h"

typedef struct {
    Display display;
    Flash flash;
    uint32_t seed;
    bool after_crash; /* The chip was restarted by a panic or a watchdog */

    /* Waits for a 60 Hz tick, and returns how many have passed since the last call. */
    int (*await_tick)(void);
    uint32_t (*now_us)(void);
    uint8_t (*take_keys)(void); /* As buttons_take gives them */
    void (*start_sensor)(const Mounting *stored);
    Reading (*read_sensor)(void);
    void (*calibrate)(void);
    void (*log)(const char *subject, const char *text);
} CabinetHardware;

enum {
    /* After a slow frame the game catches up by this many ticks at most. Beyond, it slows down. */
    CABINET_MAX_TICKS_A_FRAME = 4,
    /* How long a forced two-line stream that failed its test waits for someone to vouch for it */
    CABINET_TRIAL_TICKS = 10 * TICKS_PER_SECOND,
};

/* Start from all zeros, in memory that DMA can read. */
typedef struct {
    Console console;
    CabinetHardware hardware;
    Saves saves;
    StoredMounting mounting;
    BusChoice bus_choice;   /* The setting when the path was chosen */
    const char *bus_report; /* The path, and why */
    uint32_t last_sequence;
} Cabinet;

void cabinet_start(Cabinet *cabinet, const CabinetHardware *hardware);

/* One frame, or the whole of a benchmark. */
void cabinet_step(Cabinet *cabinet);
