/* Plays a scenario on the console, with a bus that only keeps time. The same code runs on RV32,
 * for the figures, and on this machine, to show that both give the same result. */
#pragma once

#include "bench/console/scenario.h"
#include "platforms/console/console.h"
#include "sim/ili9341_timeline.h"

enum { PROBE_MAX_FRAMES = 100000 };

typedef struct {
    const Scenario *scenario;
    PanelPath path;
    uint32_t seed;
    uint32_t ticks;
    uint32_t share; /* Of this many stretches of half a second, one is drawn */
} Job;

/* These two are all uint32_t, and travel from the emulator as lines of numbers. */
typedef struct {
    uint32_t tick, instructions, frame_ns, bus_ns;
} FrameCost;

typedef struct {
    uint32_t frame_count; /* The first frame, and any that follow a gap, are left out */
    uint32_t state_hash, bus_hash;
    uint32_t state_bytes; /* All that the firmware keeps: the Console, and the sensor's filter */
    uint32_t stack_bytes, list_bytes, overflows, rows_forgotten, crashes;
} Outcome;

typedef struct {
    Job job;
    uint32_t (*instructions)(void);
    void (*sample)(bool on); /* Brackets each frame that counts, or is NULL */

    Outcome outcome;
    FrameCost frames[PROBE_MAX_FRAMES];

    /* The rest is the probe's own, and starts as all zeros. */
    Console console;
    Timeline timeline;
    uint32_t resumed_at, spent;
} Probe;

/* Takes a Probe. */
void probe_run(void *argument);
