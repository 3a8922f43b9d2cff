/* Who is where in a race, and by how much. */
#pragma once

#include "race/race.h"

typedef struct {
    uint8_t driver;
    bool finished;
    uint32_t ticks; /* From the start signal to its finish; foreseen from its pace until then */
} Standing;

/* For a race of laps: one row for each driver, by position. */
void race_standings(const Race *race, Standing rows[RACE_GRID]);

/* The driver who is in a position from 1 to race->driver_count. */
int race_driver_at(const Race *race, int position);

/* Seconds by which one driver leads another on the road; negative if it trails. */
float race_lead_s(const Race *race, int driver, int other);

/* Seconds by which a player's lap is behind a ghost's at this place; negative if it is ahead. */
float player_split_s(const RacePlayer *player, const Ghost *ghost);
