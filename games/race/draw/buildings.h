/* Places buildings, notes what they hide, and decides when each is drawn. */
#pragma once

#include "race/draw/road_projection.h"

/* From near to far, gives each node the occlusion of the buildings in front of it. */
void buildings_occlude(RoadProjection *road);

/* Buildings whose wall to the road is turned away go with the node at their near end, and hide the
 * road beside them. The others go with the node at their far end, and what is beside them covers
 * them. */
void draw_buildings(const RoadProjection *road, int index, bool far_end);
