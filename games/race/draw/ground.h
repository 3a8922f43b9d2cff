/* The road and the land beside it. */
#pragma once

#include "race/draw/road_projection.h"

#define LINE_HALF_M 0.11f /* Of a lane mark */

static inline bool ground_is_dashed(const RoadProjection *road, int index)
{
    return road_along(road, index) / ALONG_SEGMENT % 2;
}

/* Every visible row of ground, once. */
void draw_ground(const RoadProjection *road);
