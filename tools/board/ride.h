/* Moves a deck by hand, by a script or by a log, and publishes, in real time on its own thread. */
#pragma once

#include <SDL3/SDL_mutex.h>

#include "tools/board/deck.h"
#include "tools/table/table.h"

typedef enum { RIDE_BY_HAND, RIDE_BY_SCRIPT, RIDE_BY_LOG } RideKind;

typedef struct {
    float lean_deg;
    bool unplugged, stop;
    uint32_t calibrations; /* How many have been asked for */
} RideOrders;

typedef struct {
    float lean_deg, measured_deg;
    TiltStatus status;
    const char *problem; /* With the broker, or NULL */
    bool over;
} RideNews;

typedef struct {
    RideKind kind;
    Table table; /* The script's rows of seconds and degrees, or the log */
    double rate_hz;
    bool loop;
    Publisher *publisher;
    Deck deck;

    SDL_Mutex *lock; /* Guards the next two */
    RideOrders orders;
    RideNews news;

    uint64_t ticks; /* Of the sensor model, since the script or the log began */
    size_t row;
} Ride;

bool ride_read_script(Ride *ride, const char *path, Problem *problem);
bool ride_read_log(Ride *ride, const char *path, Problem *problem);

/* The thread's function. A script or a log begins once the broker has answered. */
int ride_run(void *user);

/* For the other thread. */
RideNews ride_exchange(Ride *ride, RideOrders orders);
