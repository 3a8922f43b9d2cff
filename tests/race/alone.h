#pragma once

#include "race/race.h"

/* For a race of one player. */
static inline void tick_alone(Race *race, Input input)
{
    race_tick(race, &input);
}
