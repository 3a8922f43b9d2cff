/* The road, the land beside it, and what is painted on them. */
#pragma once

#include "race/draw/road_projection.h"

/* Every visible row of ground, once. */
void draw_ground(const RoadProjection *road);

/* A convex patch on the ground. Its corners are x for the side and y for the distance. */
void draw_decal(const RoadProjection *road, const Point *corners, int count, Color color);

void draw_oval_decal(const RoadProjection *road, Point middle, Point radii, Color color);
