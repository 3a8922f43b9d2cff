/* Trees, signs, landmarks and gantries, where the road's segments put them. */
#pragma once

#include "race/draw/road_projection.h"

/* Where a flat thing stands at a node, square to the camera. */
typedef struct {
    float side_m, above_m;
    float size; /* 1 is as drawn */
    bool mirrored;
} FlatStance;

/* It grows as it comes into view, takes the node's fog, and is cut off by what is nearer. */
void draw_flat(const RoadProjection *road, const RoadNode *node, const FlatProp *drawing,
               FlatStance stance);

/* For a kind that all landscapes share. */
void draw_common_prop(const RoadProjection *road, const RoadNode *node, RacePropKind kind,
                      FlatStance stance);

/* All that stands at a node. */
void draw_props(const RoadProjection *road, int index);

/* Shadows, pools of lamplight and start lines. */
void draw_prop_decals(const RoadProjection *road);
