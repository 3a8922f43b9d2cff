/* Setting up runs of the slope, and riding them. */
#pragma once

#include "slope/slope.h"

enum { MINUTE = 60 * TICKS_PER_SECOND };

static inline Slope started(uint32_t seed)
{
    Slope slope;
    slope_start(&slope, &(SlopeSetup){.seed = seed, .difficulty = DIFFICULTY_NORMAL});
    return slope;
}

/* One tick, with every player on the autopilot. */
static inline void ride_well(Slope *slope)
{
    Input inputs[SLOPE_MOST_PLAYERS] = {{0}};
    for (int i = 0; i < slope_player_count(slope); i++)
        inputs[i] = slope_autopilot(slope, i);
    slope_tick(slope, inputs);
}

static inline void coast(Slope *slope, int ticks)
{
    for (int i = 0; i < ticks; i++)
        slope_tick(slope, (Input[SLOPE_MOST_PLAYERS]){{0}});
}

/* Of the first player, as are the next two. */
static inline const Slab *slab_under(const Slope *slope)
{
    return descent_slab(&slope->first.descent, slope->first.rider.slab);
}

static inline Slab *slab_ahead(Slope *slope, uint32_t ahead)
{
    return descent_slab_to_change(&slope->first.descent, slope->first.rider.slab + ahead);
}

/* Makes all that is built of the course straight, whole and empty. */
static inline void clear_course(Slope *slope)
{
    for (uint32_t ahead = 0; ahead <= DESCENT_AHEAD; ahead++)
        *slab_ahead(slope, ahead) = (Slab){.left = -ROAD_HALF_WIDTH_M,
                                           .right = ROAD_HALF_WIDTH_M,
                                           .gradient = 0.25f,
                                           .section = slope->first.section};
}
