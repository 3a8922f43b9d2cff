/* What only a large picture has room for: people and signs in the streets, undergrowth, and woods
 * far from the road. The rules know none of it. */
#pragma once

#include "race/draw/road_projection.h"

void draw_roadside_details(const RoadProjection *road, int index);
