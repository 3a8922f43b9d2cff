/* Short goals, one at a time. The kinds take turns, and each asks for more every time it is met.
 * They earn outfits and no points, so that scores compare whatever a rider's goals were. */
#pragma once

#include "base/short_string.h"

typedef enum {
    GOAL_DISTANCE,
    GOAL_GEMS,
    GOAL_MULTIPLIER,
    GOAL_JUMPS,
    GOAL_CLOSE_CALLS,
    GOAL_POT,
    GOAL_KIND_COUNT,
} GoalKind;

enum { GOALS_PER_OUTFIT = 3, OUTFIT_COUNT = 6 };

/* How often each kind has been met. It is all that lasts from run to run. */
typedef struct {
    uint8_t of[GOAL_KIND_COUNT];
} GoalLevels;

typedef struct {
    GoalLevels levels;
    GoalKind kind;
    uint32_t progress;
    uint32_t met; /* In this run */
} Goals;

/* With the kind that has been met least, or now and then another, so that none bars the way. */
Goals goals_start(const GoalLevels *levels, uint32_t seed);

/* Counts something that the rider did. If that meets the goal, the next begins. */
void goals_count(Goals *goals, GoalKind kind, uint32_t amount);

/* What is left to do, as GOAL: 3 GEMS. */
ShortString goals_describe(const Goals *goals);

uint32_t goal_levels_sum(const GoalLevels *levels);

/* The name under which a kind's level is stored. */
const char *goal_name(GoalKind kind);
