/* The endless course, as a chain of slabs that is built just ahead of the rider and forgotten just
 * behind. A slab holds only bounded numbers, so the millionth is as exact as the first. */
#pragma once

#include "common/play.h"
#include "slope/section.h"

enum {
    DESCENT_BEHIND = 3, /* Slabs kept behind the rider's */
    DESCENT_AHEAD = 32, /* And built ahead of it */
    DESCENT_SLABS = DESCENT_BEHIND + 1 + DESCENT_AHEAD,
    SECTIONS_PER_STAGE = 6,
};

typedef struct {
    Difficulty difficulty;
    Slab slabs[DESCENT_SLABS];
    uint32_t built; /* The index of the next slab */
    Slab next;      /* Its near end */
    Random random;
    Section section;
    uint8_t unused_kinds; /* A bit for each kind that is yet to come in this round */
} Descent;

/* The rider starts on slab DESCENT_BEHIND. */
void descent_start(Descent *descent, uint32_t seed, Difficulty difficulty);

/* Builds on until the course reaches DESCENT_AHEAD slabs past this one. */
void descent_extend(Descent *descent, uint32_t index);

static inline const Slab *descent_slab(const Descent *descent, uint32_t index)
{
    return &descent->slabs[index % DESCENT_SLABS];
}

/* For taking a gem, or an obstacle that has been smashed, off the course. */
static inline Slab *descent_slab_to_change(Descent *descent, uint32_t index)
{
    return &descent->slabs[index % DESCENT_SLABS];
}

/* The speed in m/s for which a slab is built. It rises without end, ever more slowly. */
float descent_speed(const Descent *descent, uint32_t index);

/* Sideways speed in m/s at full lean. */
static inline float carve_speed(float speed)
{
    return 6.8f + 0.085f * speed;
}
