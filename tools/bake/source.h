/* A model as it was read: its triangles, and the colour at each point of them. */
#pragma once

#include "tools/bake/view.h"

/* What a picture shows past its edges. */
typedef enum { WRAP_REPEAT, WRAP_CLAMP, WRAP_MIRROR } Wrap;

typedef struct {
    uint8_t *rgba;
    int size[2];   /* Across, and down */
    Wrap wraps[2]; /* The same */
} Image;

/* What colours a face: its image, if it has one, times the tints of its corners. */
typedef struct {
    const Image *image;
    Color tints[3];
} Coloring;

/* The sum of the centres of some parts. */
typedef struct {
    Vec3 sum;
    int count;
} PartCentres;

typedef struct {
    ModelShape shape;    /* Its faces' `uv` are in their images' pixels */
    Coloring *colorings; /* By a face's `number` */
    Image *images;       /* Cropped and reduced, to a fixed size in all */
    size_t image_count;
    PartCentres named_front, named_rear;
} Source;

void source_free(Source *source);

/* The four bytes of the pixel at a place, which may lie past the edges. */
const uint8_t *image_pixel(const Image *image, Point at);

/* In these, `s` is the share of the second corner and `t` that of the third. */
Point point_between(const Point corners[3], float s, float t);
Color coloring_at(const Coloring *coloring, const Face *face, float s, float t);

/* The colour at a pixel, which shows a face, in a view of the source. */
Color source_color_seen(const Source *source, const View *view, int pixel);

/* Widens a box to hold three corners. */
void bound_corners(const Point corners[3], Point *low, Point *high);

/* The longer side of their box. */
float corners_extent(const Point corners[3]);

/* Positive if they run clockwise, with y down. */
float corners_area(const Point corners[3]);
