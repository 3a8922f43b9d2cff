/* A canvas for scenery at no depth, which turns with the camera: x runs along the horizon and y up
 * from it, both in radians. */
#pragma once

#include "slope/draw/hill.h"

typedef struct {
    DrawList *list;
    const Color *inks;
    uint32_t seed;
    Point origin, right; /* Pixels: the vista's origin, and one unit along its x */
    float scale;         /* Pixels a unit */
    float from, to;      /* The x that can show */
} Vista;

/* One of a layer's things, which stand about `spacing` apart: its place, and three numbers of its
 * own from 0 to 1. */
typedef struct {
    float x, a, b, c;
} Lot;

typedef void (*LotPainter)(const Vista *vista, Lot lot);

Point vista_point(const Vista *vista, float x, float y);

float vista_snap(float value, float step);

/* An outline, stretched by `size` and moved to `at`. */
void vista_stamp(const Vista *vista, const Point *outline, int count, Point at, Point size,
                 Color color);

void vista_disc(const Vista *vista, Point at, float radius_x, float radius_y, Color color);

void vista_band(const Vista *vista, float top, float bottom, Color color);

Lot vista_lot(uint32_t seed, int index);

/* Every other one comes first, so that neighbours overlap both ways. */
void vista_scatter(const Vista *vista, float spacing, float reach, LotPainter paint);

/* It moves by whole pixels, so in most frames it does not move and the panel is sent none of it. */
Vista vista_of(const Hill *hill);

#define STAMP(vista, outline, at, size, color)                                                     \
    vista_stamp(vista, outline, COUNT_OF(outline), at, size, color)
