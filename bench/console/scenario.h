/* What the console is made to do while it is measured. */
#pragma once

#include "arcade/options.h"
#include "platforms/console/console.h"

typedef enum {
    PLAYER_AUTOPILOT,
    PLAYER_RECKLESS, /* Swerves at speed, and hits things */
    PLAYER_BROWSING, /* Goes through the menus, in and out of games */
    PLAYER_ABSENT,   /* Leaves the title screen to its attract mode */
} PlayerKind;

typedef struct {
    const char *name;
    PlayerKind player;
    int seconds;
    ArcadeOptions options;
} Scenario;

extern const Scenario scenarios[];
extern const int scenario_count;

/* NULL if there is none of that name. */
const Scenario *scenario_find(const char *name);

void scenario_start(const Scenario *scenario, uint32_t seed, Console *console);

/* `state` is the arcade's. */
Controls scenario_controls(const Scenario *scenario, uint32_t seed, const void *state,
                           uint32_t tick);
