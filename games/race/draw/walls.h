/* One building's walls and roof. */
#pragma once

#include "race/draw/road_projection.h"

#define FLOOR_M 3.4f
#define PARAPET_M 1.1f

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

/* For a wall that runs from left to right as seen from outside. */
static inline bool faces_camera(Vec3 from, Vec3 to)
{
    return from.x * to.z < to.x * from.z;
}

/* Where the top of a wall's end is, or of as much of it as is past the near plane. */
Point wall_top(const Building *building, Vec3 end, Vec3 other);

/* The wall from one of the building's feet to the next. */
void draw_wall(const Building *building, int corner, int bays, Color shade);

void draw_roof(const Building *building);
