/* One go at either game: starting it, advancing it, and entering the records that it earns. */
#pragma once

#include "arcade/arcade.h"

bool mode_has_laps(RaceMode mode);

/* Starts arcade->run. A demonstration has no countdown and touches no ghost. */
void run_start(Arcade *arcade, bool demonstration);

/* The same choices again with a new seed; a time trial keeps its track. */
void run_again(Arcade *arcade);

void run_tick(Arcade *arcade, Input input);

/* Past the countdown and not over. */
bool run_is_on(const Arcade *arcade);

/* Ticks since it ended, counting from 1; 0 until then. */
uint32_t run_ticks_over(const Arcade *arcade);

Tally run_tally(const Arcade *arcade);

/* Empty, with the names that such a run competes under. */
RecordTable run_score_table(Game game, RaceMode mode, Difficulty difficulty);
RecordTable run_lap_table(RaceMode mode, Difficulty difficulty);

/* These save what it has earned. The second leaves no game running. */
void run_pause(Arcade *arcade);
void run_stop(Arcade *arcade);

/* A seed that no earlier run had. */
uint32_t run_new_seed(Arcade *arcade);
