/* Trees, rocks and signs: flat drawings of a few convex pieces, lit from the right. */
#pragma once

#include "slope/draw/terrain.h"

void slope_draw_prop(Scene *scene, const TerrainRow *row, PropKind kind, const FlatPlace *place,
                     const Color inks[INK_COUNT]);
