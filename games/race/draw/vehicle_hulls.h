/* A vehicle as a few convex hulls stacked on each other, for the panel and for the distance.
 * Culling back faces orders each hull, and the height of the eye orders the stack. */
#pragma once

#include "race/draw/vehicle_art.h"

typedef struct {
    Color top, rear, side, trims[TRIM_COUNT];
} HullColors;

/* `place` may shear it. `scale` is its pixels a metre, by which small parts are left out. */
void draw_vehicle_hulls(Scene *scene, const VehicleArt *art, const Transform *place,
                        const HullColors *colors, float scale);
