/* How the board moves, and what stops it. */
#pragma once

#include "common/play.h"
#include "slope/descent.h"

#define RIDER_HALF_WIDTH_M 0.25f
#define RIDER_HALF_LENGTH_M 0.45f

typedef struct {
    uint32_t slab;
    float along, x;
    float height; /* Above the road */
    float speed, sideways, upwards;
    float lean;           /* -1 left to 1 right */
    bool flying;          /* Off a ramp or a ledge */
    int8_t struck;        /* Which obstacle of its slab it hit, or -1 */
    uint32_t close_calls; /* Obstacles missed by a hair */
    float nearest;        /* The least room that an obstacle has left on this slab */
} Rider;

/* One tick of leaning and of the sideways speed that comes of it, on a slab with this turn. */
void rider_steer(Rider *rider, float steer, float turn);

/* The lean that holds a line through that turn. */
float rider_lean_for(float turn);

/* One tick of travel, swept slab by slab, building the course on as it goes.
 * Returns any of CUE_JUMP, CUE_LAND and CUE_CRASH; a crash stops it where it happens. */
uint16_t rider_travel(Rider *rider, Descent *descent);
