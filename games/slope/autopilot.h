/* A rider with a person's limits. It sees what a player sees: obstacles, edges, ramps and gems, up
 * to 150 m ahead. What it decides reaches the board 200 ms later, and its lean changes
 * no faster than a person's. Like a person, it allows for what it has already set going. */
#pragma once

#include "slope/rider.h"

enum { AUTOPILOT_REACTION_TICKS = 12 };

#define AUTOPILOT_LEAN_RATE 4.0f /* Full leans a second */

typedef struct {
    float room_m; /* That it leaves beside an obstacle, where there is that much */
    bool takes_gems, takes_kickers;
    bool hugs; /* It leaves no more room than that, even where it could */
} RidingStyle;

/* Start from {0}. */
typedef struct {
    float intentions[AUTOPILOT_REACTION_TICKS]; /* Leans that are decided and not yet made */
} SlopeAutopilot;

/* The x to steer for. */
float slope_autopilot_aim(const RidingStyle *style, const Rider *rider, const Descent *descent);

/* Returns the lean that is due, and queues one that moves towards `wanted`. */
float slope_autopilot_react(SlopeAutopilot *autopilot, float wanted);

/* This tick's lean. Call it once a tick. */
float slope_autopilot_steer(SlopeAutopilot *autopilot, const RidingStyle *style, const Rider *rider,
                            const Descent *descent);
