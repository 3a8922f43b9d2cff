/* The multiplier. Each risk that is taken raises it, and what it adds to the score waits in a pot.
 * The pot is banked when the rider stops taking risks, and lost in a crash. */
#pragma once

#include "common/play.h"

enum {
    COMBO_MOST = 8,
    COMBO_TICKS = 7 * TICKS_PER_SECOND / 2, /* On the ground without a risk, and it is banked */
    COMBO_RISK_POINTS = 50,                 /* Times the multiplier */
};

typedef enum { RISK_CLOSE_CALL, RISK_GEM, RISK_AIR, RISK_COUNT } SlopeRisk;

/* Start from {.multiplier = 1}. */
typedef struct {
    uint32_t multiplier, pot, ticks_left;
} Combo;

static inline void combo_raise(Combo *combo)
{
    if (combo->multiplier < COMBO_MOST)
        combo->multiplier++;
    combo->pot += COMBO_RISK_POINTS * combo->multiplier;
    combo->ticks_left = COMBO_TICKS;
}

/* One point of each metre is the score's at once, and the rest are the pot's. */
static inline void combo_travel(Combo *combo, uint32_t metres)
{
    combo->pot += metres * (combo->multiplier - 1);
}

/* Returns the pot. */
static inline uint32_t combo_end(Combo *combo)
{
    uint32_t pot = combo->pot;
    *combo = (Combo){.multiplier = 1};
    return pot;
}
