/* A tunnel is a ring of faces for each segment, behind a portal set in a hill. */
#pragma once

#include "race/draw/road_projection.h"

/* The segment's walls and ceiling. */
void draw_tunnel(const RoadProjection *road, int index);

/* For a node in a tunnel: if it is the first, the portal and the hill around that. */
void draw_portal(const RoadProjection *road, int index);
