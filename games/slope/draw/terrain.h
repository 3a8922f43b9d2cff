/* The ground that carries the road: a row of points at each joint, and what the rows hide. */
#pragma once

#include "scene/occlusion.h"
#include "slope/draw/frame.h"

enum {
    LAND_POINTS = 3,
    FLANK = 3 + LAND_POINTS, /* Outwards: the kerb's two sides, the foot of the road's wall, land */
    POINTS = 2 * FLANK,
    LEFT_EDGE = FLANK - 2,
    RIGHT_EDGE = FLANK + 1,
    /* The lanes of land that lie next to the road's wall, and beyond those. */
    LEFT_VERGE = LEFT_EDGE - 2,
    RIGHT_VERGE = RIGHT_EDGE + 1,
    LEFT_HILL = LEFT_VERGE - 1,
    RIGHT_HILL = RIGHT_VERGE + 1,
};

/* Lane n lies between points n and n + 1. */
struct TerrainRow {
    Vertex vertices[POINTS];
    float height[POINTS]; /* Above the road's axis */
    Vec3 right;
    Occlusion hidden; /* By this row and all nearer */
};

/* Fills in the rows from frame->nearest to frame->reach. */
void terrain_lay(const SlopeFrame *frame, TerrainRow *rows);

/* Sets the list's floor for something that lies beyond the row and within those corners. False if
 * none of it can show; but a watcher is shown what is hidden too, so that it can check the floor.
 */
bool terrain_cut(const Scene *scene, const TerrainRow *row, const Point corners[4]);
