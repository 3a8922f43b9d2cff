/* Moves a deck by hand, by a script or by a log, and publishes, in real time on its own thread. */
#pragma once

#include <SDL3/SDL_mutex.h>

#include "tools/board/deck.h"
#include "tools/table/table.h"

typedef enum { MOVED_BY_HAND, MOVED_BY_SCRIPT, MOVED_BY_LOG } MotionSource;

typedef struct {
    float lean_deg;
    bool unplugged, stop;
    uint32_t calibrations; /* How many have been asked for */
} SimulationInput;

typedef struct {
    float lean_deg, measured_deg;
    TiltStatus status;
    const char *problem; /* With the broker, or NULL */
    bool over;
} SimulationOutput;

typedef struct {
    MotionSource source;
    Table table; /* The script's rows of seconds and degrees, or the log */
    double rate_hz;
    bool loop;
    Publisher *publisher;
    Deck deck;

    SDL_Mutex *lock; /* Guards the next two */
    SimulationInput input;
    SimulationOutput output;

    uint64_t ticks; /* Of the sensor model, since the script or the log began */
    size_t row;
} Simulation;

bool simulation_read_script(Simulation *simulation, const char *path, Problem *problem);
bool simulation_read_log(Simulation *simulation, const char *path, Problem *problem);

/* The thread's function. A script or a log begins once the broker has answered. */
int simulation_run(void *user);

/* For the other thread. */
SimulationOutput simulation_exchange(Simulation *simulation, SimulationInput input);
