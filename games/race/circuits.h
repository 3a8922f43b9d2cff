/* The designed circuits. Their roads are the track files of assets/tracks. */
#pragma once

#include "race/assets/tracks.h"

/* These numbers are stored. */
typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

typedef struct {
    const TrackPlan *plan;
    const char *idea; /* At most 32 letters */
    /* Time-trial laps for bronze, silver and gold. The first car can do them all. */
    uint16_t target_tenths[MEDAL_GOLD];
} Circuit;

/* In the order of the championship, from the gentlest to the hardest. */
extern const Circuit circuits[CIRCUIT_COUNT];

/* The one with that road, or NULL. */
const Circuit *circuit_find(const TrackPlan *plan);

/* The slowest lap that earns a medal other than MEDAL_NONE. */
uint32_t circuit_target_ticks(const Circuit *circuit, Medal medal);

/* A lap of 0 ticks is no lap, and earns none. */
Medal circuit_medal(const Circuit *circuit, uint32_t lap_ticks);

/* "BRONZE", "SILVER", "GOLD", or nothing. */
const char *medal_name(Medal medal);
