/* A rider with a person's limits. What it decides now reaches the board 200 ms later, and its lean
 * changes no faster than a person's. Like a person, it allows for what it has already set going. */
#include "slope/slope.h"

static const float LEAN_PER_M = 0.62f; /* How hard it steers for its line */
static const float BRAKING_S = 0.17f;  /* How early it leans back */

Input slope_autopilot(Slope *slope)
{
    Rider expected = slope->rider;
    float *intentions = slope->intentions;
    for (int i = 0; i < SLOPE_REACTION_TICKS; i++) {
        rider_steer(&expected, intentions[i], descent_slab(&slope->descent, expected.slab)->turn);
        expected.x += expected.sideways * TICK_S;
        expected.along += expected.speed * TICK_S;
        if (expected.along >= SLAB_M) {
            expected.along -= SLAB_M;
            expected.slab++;
        }
    }
    const Slab *slab = descent_slab(&slope->descent, expected.slab);
    float miss = slab->line - expected.x - expected.sideways * BRAKING_S;
    float wanted = clamp_float(miss * LEAN_PER_M + rider_lean_for(slab->turn), -1, 1);

    Input input = {.steer = intentions[0]};
    for (int i = 1; i < SLOPE_REACTION_TICKS; i++)
        intentions[i - 1] = intentions[i];
    float *latest = &intentions[SLOPE_REACTION_TICKS - 1];
    *latest = approach(*latest, wanted, SLOPE_HUMAN_LEAN_RATE * TICK_S);
    return input;
}
