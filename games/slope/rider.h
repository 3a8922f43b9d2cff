/* How the board moves, and what stops it. */
#pragma once

#include "slope/descent.h"

#define RIDER_HALF_WIDTH_M 0.25f
#define RIDER_HALF_LENGTH_M 0.45f

typedef struct {
    uint32_t slab;
    float along, x;
    float height; /* Above the road */
    float speed, sideways, upwards;
    float surge;   /* m/s added to the speed, to keep clear of another rider */
    float lean;    /* -1 left to 1 right */
    float nearest; /* The least room that an obstacle has left on this slab */
    bool flying;   /* Off a ramp or a ledge */
    bool off_ramp; /* Which of the two it was */
    int8_t struck; /* Which obstacle of its slab it hit, or -1 */
} Rider;

enum {
    RIDER_TOOK_OFF = 1 << 0,
    RIDER_LANDED = 1 << 1,
    RIDER_CAME_CLOSE = 1 << 2,
    RIDER_TOOK_GEM = 1 << 3,
    RIDER_CRASHED = 1 << 4,
};

/* One tick of leaning and of the sideways speed that comes of it, on a slab with this turn. */
void rider_steer(Rider *rider, float steer, float turn);

/* The lean that holds a line through that turn. */
float rider_lean_for(float turn);

/* One tick of travel, swept slab by slab, building the course on as it goes.
 * Returns the RIDER_ bits of what happened; a crash stops it where it happens. */
unsigned rider_travel(Rider *rider, Descent *descent);

/* Whole metres from the start. */
static inline uint32_t rider_metre(const Rider *rider)
{
    return (rider->slab - DESCENT_BEHIND) * (uint32_t)SLAB_M + (uint32_t)rider->along;
}

static inline uint32_t slab_at_metre(uint32_t metre)
{
    return DESCENT_BEHIND + metre / (uint32_t)SLAB_M;
}

/* Negative if it is behind the other. */
static inline float rider_lead_m(const Rider *rider, const Rider *other)
{
    return (float)(int32_t)(rider->slab - other->slab) * SLAB_M + rider->along - other->along;
}

/* One tick of moving towards the target by `rate` times the difference a second. */
static inline void slope_follow(float *value, float target, float rate)
{
    *value = lerp(*value, target, rate * TICK_S);
}
