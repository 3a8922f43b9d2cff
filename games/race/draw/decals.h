/* Shadows, marks and light that lie on the ground. Of a point on it, x is the side and y the
 * distance from the camera. */
#pragma once

#include "race/draw/road_projection.h"

/* Convex, and anticlockwise from above. */
void draw_decal(const RoadProjection *road, const Point *corners, int count, Color color);

void draw_rectangle_decal(const RoadProjection *road, Point near_left, Point far_right,
                          Color color);

void draw_oval_decal(const RoadProjection *road, Point middle, Point radii, Color color);

/* A shadow's or a skid mark's colour, for one that lies within `half_width_m` of a place. On a
 * small picture it is opaque wherever only road is under it, which is far cheaper to paint. */
Color decal_dark(const RoadProjection *road, Point place, float half_width_m);

/* An oval that brightens towards its middle. */
void draw_light_pool(const RoadProjection *road, Point middle, Point radii, Color light);

/* The light of a car whose nose is at `nose`, and the lane marks that shine in it. */
void draw_headlight_beams(const RoadProjection *road, Point nose, float yaw);
