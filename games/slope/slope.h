/* The slope's rules. A run advances in fixed ticks from its set-up and the inputs alone.
 *
 * Two players ride one course side by side, and fall into single file where their lines meet, so
 * neither can knock the other off. Each has the gems to itself. One who crashes rejoins the other
 * at the start of a later section, and the run ends when both are down. */
#pragma once

#include "slope/player.h"

enum {
    SLOPE_MOST_PLAYERS = 2,
    /* After the end, wait this long before taking a press or a lean as the wish to go again. */
    SLOPE_RETRY_TICKS = 30,
    SLOPE_REJOIN_TICKS = 2 * TICKS_PER_SECOND, /* At the soonest */
};

typedef struct {
    uint32_t seed;
    bool countdown; /* A push-off of under a second, short enough for a retry */
    Difficulty difficulty;
    uint32_t best_m; /* Where the marker stands, or 0 for none */
    GoalLevels goal_levels;
    SlopePlayer *second; /* Memory for a second player, which must outlive the run; or NULL */
} SlopeSetup;

typedef struct {
    SlopeSetup setup;
    SlopePlayer first;
} Slope;

/* It keeps the constness of `slope`, and counts from 0. */
#define slope_player(slope, index) ((index) ? (slope)->setup.second : &(slope)->first)

static inline int slope_player_count(const Slope *slope)
{
    return slope->setup.second ? 2 : 1;
}

/* 0 while anyone rides; then the ticks since the last crash, from 1. */
uint32_t slope_ticks_over(const Slope *slope);

void slope_start(Slope *slope, const SlopeSetup *setup);

/* With one input for each player. Only `steer` counts. */
void slope_tick(Slope *slope, const Input *inputs);

/* What a good rider does now in a player's place. The first goes for gems and keeps its distance;
 * the second also goes for close calls and kickers. Call it once a tick. */
Input slope_autopilot(Slope *slope, int index);

uint32_t slope_hash(const Slope *slope);
