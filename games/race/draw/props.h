/* Trees, signs and gantries, where the road's segments put them. */
#pragma once

#include "race/draw/road_projection.h"

/* Shadows, pools of lamplight and start lines. */
void draw_prop_decals(const RoadProjection *road, int index);

/* A prop that stands `above_m` over a node's ground, whether or not a tunnel starts there. */
void draw_raised_prop(const RoadProjection *road, const RoadNode *node, RacePropKind kind,
                      float side_m, float above_m);

/* All that stands at a node: props and gantries. */
void draw_props(const RoadProjection *road, int index);
