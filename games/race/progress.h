/* How far a race has come: laps and ghosts, stages and their clock, position and score. */
#pragma once

#include "race/race.h"

void progress_start(Race *race);

/* After the car has moved. */
void progress_update(Race *race);

void race_enter(Race *race, RacePhase phase);
