/* Plays a scenario on the console, with a bus and a second core that only keep time. The same code
 * runs on RV32, for the figures, and on this machine, to show that both give the same result. */
#pragma once

#include "bench/console/scenario.h"
#include "platforms/console/console.h"

enum { PROBE_MAX_FRAMES = 100000 };

/* A board as it is modelled, and the targets that it is held to. */
typedef struct {
    const char *name;
    PanelOptions panel;
    uint32_t cache_miss_us; /* Added to each frame on the game's core, whose code is in flash */
    struct {
        int least_fps, percentile;
        double percentile_ms, longest_ms;
    } target;
} BoardModel;

enum { BOARD_MODEL_COUNT = 5 };
extern const BoardModel board_models[BOARD_MODEL_COUNT];

typedef struct {
    const Scenario *scenario;
    const BoardModel *board;
    uint32_t seed;
    uint32_t ticks;
    uint32_t share; /* Of this many stretches of half a second, one is drawn */
} Job;

/* These two are all uint32_t, and travel from the emulator as lines of numbers. */
typedef struct {
    uint32_t tick, instructions, frame_ns,
        bus_ns; /* The instructions of both cores, without sound */
    uint32_t painter_instructions, sound_instructions;
} FrameCost;

typedef struct {
    uint32_t frame_count; /* The first frame, and any that follow a gap, are left out */
    uint32_t state_hash, bus_hash;
    uint32_t state_bytes; /* All that the firmware keeps but its stacks */
    uint32_t sound_bytes, stack_bytes, list_bytes, overflows, rows_resent, frames_waited, crashes;
} ProbeOutcome;

typedef struct {
    Job job;
    uint32_t (*instructions)(void);
    void (*sample)(bool on); /* Brackets each frame that counts, or is NULL */

    ProbeOutcome outcome; /* Starts as zeros */
    FrameCost frames[PROBE_MAX_FRAMES];
} Probe;

/* Takes a Probe. */
void probe_run(void *argument);
