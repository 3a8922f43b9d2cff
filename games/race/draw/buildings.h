/* Places buildings, notes what they hide, and decides when each is drawn. */
#pragma once

#include "race/draw/road_projection.h"

/* From near to far, gives each node the occlusion of the buildings in front of it. */
void buildings_occlude(RoadProjection *road);

static inline bool lot_is_at_end(BuildingLot lot, bool far_end)
{
    return lot.length && lot.index == (far_end ? lot.length - 1 : 0);
}

/* Whether a building starts with the segment or, for the `far_end`, ends with it. */
static inline bool has_building_end(const Segment *segment, bool far_end)
{
    return lot_is_at_end(segment->verges[0].lot, far_end) ||
           lot_is_at_end(segment->verges[1].lot, far_end);
}

/* Buildings whose wall to the road is turned away go with the node at their near end, and hide the
 * road beside them. The others go with the node at their far end, and what is beside them covers
 * them. */
void draw_buildings(const RoadProjection *road, int index, bool far_end);
