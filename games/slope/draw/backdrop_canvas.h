/* A canvas for scenery at no depth, which turns with the camera: x runs along the horizon and y up
 * from it, both in radians. */
#pragma once

#include "slope/draw/frame.h"

typedef struct {
    DrawList *list;
    const Color *inks;
    uint32_t seed;
    Point origin, right; /* Pixels: the canvas's origin, and one unit along its x */
    float scale;         /* Pixels a unit */
    float from, to;      /* The x that can show */
} BackdropCanvas;

/* One of a layer's things, which stand about `spacing` apart: its place, and three numbers of its
 * own from 0 to 1. */
typedef struct {
    float x, a, b, c;
} Placement;

typedef void (*PlacementPainter)(const BackdropCanvas *canvas, Placement placement);

Point backdrop_point(const BackdropCanvas *canvas, float x, float y);

float backdrop_snap(float value, float step);

/* An outline, stretched by `size` and moved to `at`. */
void backdrop_stamp(const BackdropCanvas *canvas, const Point *outline, int count, Point at,
                    Point size, Color color);

void backdrop_disc(const BackdropCanvas *canvas, Point at, float radius_x, float radius_y,
                   Color color);

void backdrop_band(const BackdropCanvas *canvas, float top, float bottom, Color color);

Placement placement_at(uint32_t seed, int index);

/* Every other one comes first, so that neighbours overlap both ways. */
void backdrop_scatter(const BackdropCanvas *canvas, float spacing, float reach,
                      PlacementPainter paint);

/* It moves by whole pixels, so in most frames it does not move and the panel is sent none of it. */
BackdropCanvas backdrop_canvas_new(const SlopeFrame *frame);

#define STAMP(canvas, outline, at, size, color)                                                    \
    backdrop_stamp(canvas, outline, COUNT_OF(outline), at, size, color)
