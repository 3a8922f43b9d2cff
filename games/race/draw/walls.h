/* One building's walls. */
#pragma once

#include "race/draw/road_projection.h"

#define FLOOR_M 3.4f
#define PARAPET_M 1.1f

enum { FRONT_BAYS = 3 }; /* A side wall has one for each segment. */

typedef struct {
    const RoadProjection *road;
    const RoadNode *node; /* At the near end */
    const Architecture *architecture;
    BuildingLot lot;
    float rise; /* From 0 to 1 */
    float height_m;
    /* Anticlockwise seen from above, from the near left */
    Vec3 feet[4];
} Building;

/* A lot's style picks each of these from a few of its bits. */
static inline Color building_wall_color(const Architecture *architecture, BuildingLot lot)
{
    return architecture->walls[lot.style % 8];
}

static inline const Facade *building_facade(const Architecture *architecture, BuildingLot lot)
{
    return &architecture->facades[lot.style / 8 % 2];
}

static inline Color building_accent(const Architecture *architecture, BuildingLot lot)
{
    return architecture->accents[lot.style / 64];
}

/* Sets the inks that are a building's own, under that light. */
void building_set_inks(const Building *building, Color light);

/* For a wall that runs from left to right as seen from outside. */
static inline bool faces_camera(Vec3 from, Vec3 to)
{
    return from.x * to.z < to.x * from.z;
}

/* Where the top of a wall's end is, or of as much of it as is past the near plane. */
Point wall_top(const Building *building, Vec3 end, Vec3 other);

/* The wall from one of the building's feet to the next. */
void draw_wall(const Building *building, int corner);
