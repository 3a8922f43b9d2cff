/* The endless course, as a chain of slabs that is built just ahead of the rider and forgotten just
 * behind. A slab holds only bounded numbers, so the millionth is as exact as the first.
 *
 * A place on the course is a slab's index, metres along that slab, and metres right of the axis. */
#pragma once

#include "base/maths.h"
#include "base/random.h"

enum {
    DESCENT_BEHIND = 3, /* Slabs kept behind the rider's */
    DESCENT_AHEAD = 32, /* And built ahead of it */
    DESCENT_SLABS = DESCENT_BEHIND + 1 + DESCENT_AHEAD,
    SLAB_MAX_OBSTACLES = 4,
    SECTIONS_PER_STAGE = 6,
};

#define SLAB_M 6.0f
#define ROAD_HALF_WIDTH_M 5.0f
#define LEDGE_M 3.0f /* How much farther a ledge falls than its gradient says */
#define RAMP_M 1.0f  /* The height of a ramp's lip */

typedef enum {
    SECTION_BLOCKS,
    SECTION_SLALOM,
    SECTION_TURN,
    SECTION_JUMP,
    SECTION_DIAGONALS,
    SECTION_DROP,
    SECTION_SLIDERS,
    SECTION_NARROWS,
    SECTION_KIND_COUNT,
} SectionKind;

typedef enum { SURFACE_ROAD, SURFACE_LEDGE, SURFACE_GAP } Surface;
typedef enum { OBSTACLE_BLOCK, OBSTACLE_WALL, OBSTACLE_SLIDER, OBSTACLE_RAMP } ObstacleKind;

/* It lies within its slab, and a ramp fills the slab's length. */
typedef struct {
    ObstacleKind kind;
    float along, x; /* Its middle */
    float half_width;
    float skew;  /* Metres along for each metre to the right */
    float swing; /* A slider moves this far either side of x */
    float phase; /* Of that swing, as the rider reaches it */
} Obstacle;

typedef struct {
    /* At its near end. */
    float heading;     /* Radians to the right */
    float bank;        /* Metres down for each metre to the right */
    float left, right; /* The road's edges */

    float turn;       /* Radians, over its length */
    float gradient;   /* Metres down for each metre along */
    float line;       /* Where to steer for, to pass what comes next */
    uint32_t section; /* How many sections lie before its own */
    uint8_t kind;     /* Its SectionKind */
    uint8_t surface;
    uint8_t obstacle_count;
    Obstacle obstacles[SLAB_MAX_OBSTACLES];
} Slab;

/* The section being built: a run-in, then beats that each end in something to pass. */
typedef struct {
    SectionKind kind;
    uint32_t number;
    int at, length, run_in, beat; /* Slabs */
    float heading_from, heading_to;
    float side;      /* -1 or 1 */
    float line;      /* The way through the present beat */
    float last_line; /* And through the one before */
    float reach;     /* How far a person can surely move sideways in one beat */
    float clearance; /* The room either side of the line */
} Section;

typedef struct {
    Slab slabs[DESCENT_SLABS];
    uint32_t built; /* The index of the next slab */
    Slab next;      /* Its near end */
    Random random;
    Section section;
    uint8_t unused_kinds; /* A bit for each kind that is yet to come in this round */
} Descent;

/* The rider starts on slab DESCENT_BEHIND. */
void descent_start(Descent *descent, uint32_t seed);

/* Builds on until the course reaches DESCENT_AHEAD slabs past this one. */
void descent_extend(Descent *descent, uint32_t index);

static inline const Slab *descent_slab(const Descent *descent, uint32_t index)
{
    return &descent->slabs[index % DESCENT_SLABS];
}

/* The speed in m/s for which a slab is built. It rises without end, ever more slowly. */
float descent_speed(uint32_t index);

/* Sideways speed in m/s at full lean. */
static inline float carve_speed(float speed)
{
    return 6.8f + 0.085f * speed;
}

/* Where an obstacle of that slab is while the rider is `along` metres past the slab's near end. */
float obstacle_x(const Obstacle *obstacle, uint32_t index, float along);

float obstacle_half_depth(const Obstacle *obstacle);
float obstacle_height(const Obstacle *obstacle);
