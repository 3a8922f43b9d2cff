/* Six metres of the course, and what stands on them.
 *
 * A place on the course is a slab's index, metres along that slab, and metres right of the axis. */
#pragma once

#include <stddef.h>

#include "base/shorthand.h"

enum { SLAB_MAX_OBSTACLES = 4 };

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

/* It lies within its slab. A ramp fills the slab's length, and is alone on it. */
typedef struct {
    ObstacleKind kind;
    float along, x; /* Its middle */
    float half_width;
    float skew;       /* Metres along for each metre to the right */
    float swing;      /* A slider moves this far either side of x */
    float phase;      /* Of that swing, as the rider reaches it */
    float swing_rate; /* Radians for each metre that the rider travels */
} SlabObstacle;

typedef struct {
    /* At its near end. */
    float heading;     /* Radians to the right */
    float bank;        /* Metres down for each metre to the right */
    float left, right; /* The road's edges */
    float gem_x;

    float turn;       /* Radians, over its length */
    float gradient;   /* Metres down for each metre along */
    uint32_t section; /* How many sections lie before its own */
    uint8_t kind;     /* Its SectionKind */
    uint8_t surface;
    bool has_gem;
    uint8_t obstacle_count;
    SlabObstacle obstacles[SLAB_MAX_OBSTACLES];
} Slab;

/* Where an obstacle is while the rider is `along` metres past its slab's near end. */
static inline float obstacle_x(const SlabObstacle *obstacle, float along)
{
    if (obstacle->kind != OBSTACLE_SLIDER)
        return obstacle->x;
    float angle = obstacle->phase + (along - obstacle->along) * obstacle->swing_rate;
    return obstacle->x + obstacle->swing * sine(angle);
}

static inline float obstacle_half_depth(const SlabObstacle *obstacle)
{
    static const float half_depths_m[] = {[OBSTACLE_BLOCK] = 0.75f,
                                          [OBSTACLE_WALL] = 0.3f,
                                          [OBSTACLE_SLIDER] = 0.6f,
                                          [OBSTACLE_RAMP] = SLAB_M / 2};
    return half_depths_m[obstacle->kind];
}

static inline float obstacle_height(const SlabObstacle *obstacle)
{
    static const float heights_m[] = {[OBSTACLE_BLOCK] = 1.5f,
                                      [OBSTACLE_WALL] = 1.15f,
                                      [OBSTACLE_SLIDER] = 1.4f,
                                      [OBSTACLE_RAMP] = RAMP_M};
    return heights_m[obstacle->kind];
}

/* Or NULL. */
static inline const SlabObstacle *slab_ramp(const Slab *slab)
{
    return slab->obstacle_count && slab->obstacles[0].kind == OBSTACLE_RAMP ? slab->obstacles
                                                                            : NULL;
}
