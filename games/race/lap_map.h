/* A lap's shape from above. A plan's bends need not add up to a closed loop, so this is a likeness:
 * straights stay straight and each bend turns its own way, by as much as closes the loop. */
#pragma once

#include "race/plan.h"

enum { LAP_MAP_POINTS = 64 };

typedef struct {
    /* Right and down from the middle, evenly spaced round the lap from its start line */
    int8_t points[LAP_MAP_POINTS][2];
    uint8_t half_size[2];                /* The farthest that they reach, each way; at least 1 */
    uint8_t tunnels[LAP_MAP_POINTS / 8]; /* A bit for the road from each point to the next */
} LapMap;

void lap_map_make(LapMap *map, const TrackPlan *plan);
