/* One slab of road, and the marks on it. */
#pragma once

#include "slope/draw/frame.h"

#define PAINT_M 0.03f /* Marks and shapes float this far above a twisted road */

/* The vertices are the two sides of each kerb, from the left. */
void slope_draw_road(const SlopeFrame *frame, int ahead, const Vertex near[4], const Vertex far[4]);

/* A convex mark of up to eight corners, which are x and metres along, anticlockwise. */
void road_paint_mark(const SlopeFrame *frame, int ahead, const Point *corners, int count,
                     float height, Color color);

void road_paint_patch(const SlopeFrame *frame, int ahead, Point from, Point to, Color color);
