/* A draw list: one frame as flat figures, in the order in which they cover each other.
 * It is recorded once and then painted band by band, so no full framebuffer is needed.
 *
 * Coordinates are pixels from the top left corner; a pixel's centre is at +0.5. A figure covers
 * the pixels whose centres lie inside it. A centre on a top or left edge is inside, so neighbours
 * leave no gap and never overlap. Anything may reach far past the picture, and is clipped. */
#pragma once

#include <stddef.h>

#include "base/maths.h"
#include "gfx/color.h"

enum {
    GFX_MAX_SIZE = 15360, /* Pixels, each way */
    GFX_MAX_CORNERS = 48,
    GFX_MAX_STRIPES = 24,
};

typedef struct {
    float x, y;
} Point;

typedef struct {
    int width, height;
    int floor;          /* Figures recorded from now on are cut off at this row; starts at height */
    uint32_t overflows; /* Figures left out because the memory was full */

    /* The rest is gfx's own. */
    uint8_t *start, *next; /* Figures grow up from the start */
    uint8_t *limit, *end;  /* Palettes and borrowed memory grow down from the end */
    struct Group *group;
    uint8_t *group_limit; /* A figure that would pass this starts a new group */
    int shift;            /* Bits of a stored coordinate that lie below the pixel */
    int guard;            /* Pixels that a stored coordinate can reach past the picture */
    int to_pixel; /* Add this to a stored coordinate and shift, for the first pixel not before it */
    float grid, bias;
} DrawList;

/* Whole rows of a picture: `rows` of them from row `top`, `stride` pixels apart. */
typedef struct {
    Rgb565 *pixels;
    int stride;
    int top, rows;
} Band;

/* Starts an empty frame in `memory`, which is aligned like a pointer. A triangle takes 20 bytes,
 * a quadrilateral 24, a rectangle 12 and a textured triangle 56. */
void gfx_begin(DrawList *list, void *memory, size_t size, int width, int height);

size_t gfx_bytes_used(const DrawList *list);

/* Lends memory, aligned to four bytes, until it is given back or the frame ends.
 * NULL, and an overflow, when the list is full. */
void *gfx_borrow(DrawList *list, size_t size);

/* Gives back what was borrowed last. */
void gfx_give_back(DrawList *list, size_t size);

/* Paints the band's part of the frame. Pixels that no figure covers keep their value. */
void gfx_paint(const DrawList *list, const Band *band);

/* A convex polygon, in either winding. */
void gfx_polygon(DrawList *list, const Point *corners, int count, Color color);

void gfx_rectangle(DrawList *list, Point top_left, Point bottom_right, Color color);

void gfx_ellipse(DrawList *list, Point centre, float radius_x, float radius_y, Color color);

/* `width` is measured along the row or column, and is at least one pixel, so a line has no gaps. */
void gfx_line(DrawList *list, Point from, Point to, float width, Color color);

/* Whole rows that shade from one colour to another. */
void gfx_gradient(DrawList *list, float top, float bottom, Color top_color, Color bottom_color);

/* One edge of a strip: on row `y`, offset 0 lies at `x`, and each unit is `scale` pixels. */
typedef struct {
    float x, y, scale;
} StripEdge;

/* Reaches from the stripe before it up to the offset `until`. */
typedef struct {
    int16_t until;
    Color color;
} Stripe;

/* Whole rows of opaque stripes in perspective, each pixel written once: a piece of road.
 * The first stripe starts at the picture's left edge, and the last one ends at its right. */
void gfx_strip(DrawList *list, StripEdge top, StripEdge bottom, const Stripe *stripes, int count);
