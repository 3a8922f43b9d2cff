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

/* Whether this target has smooth lists (gfx/smooth.h). A microcontroller has none, and so never
 * spends an instruction on asking which kind a list is. */
#if UINTPTR_MAX > UINT32_MAX || defined __wasm__ || defined __i386__ || defined __linux__
#define GFX_SMOOTH 1
#else
#define GFX_SMOOTH 0
#endif

#ifdef __cplusplus
extern "C" {
#endif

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
    uint8_t *start, *next;        /* Figures grow up from the start */
    uint8_t *limit, *end;         /* Palettes and borrowed memory grow down from the end */
    size_t peak;                  /* The most bytes in use before any were given back or freed */
    struct GfxViewport *viewport; /* What stands for this list in an outer one, or NULL */
    struct GfxGroup *group;
    uint8_t *group_limit; /* A figure that would pass this starts a new group */
    int shift;            /* Bits of a stored coordinate that lie below the pixel */
    int guard;            /* Pixels that a stored coordinate can reach past the picture */
    int to_pixel; /* Add this to a stored coordinate and shift, for the first pixel not before it */
    float grid, per_grid, bias;
#if GFX_SMOOTH
    bool smooth;
#endif
} DrawList;

/* In a smooth list fractions of a pixel show, so there is no need to round or to widen. */
static inline bool gfx_is_smooth(const DrawList *list)
{
#if GFX_SMOOTH
    return list->smooth;
#else
    (void)list;
    return false;
#endif
}

/* Whole rows of a picture: `rows` of them from row `top`, `stride` pixels apart. */
typedef struct {
    Rgb565 *pixels;
    int stride;
    int top, rows;
} Band;

/* Starts an empty frame in `memory`, which is aligned to four bytes. On every target a triangle
 * takes 20 bytes, a quadrilateral 24, a rectangle 12, a sprite 52 and a textured triangle 56.
 *
 * A full list makes room by dropping the figures that were recorded first, which are the farthest,
 * and counts them in `overflows`. Large figures, gradients and strips are the last to go. */
void gfx_begin(DrawList *list, void *memory, size_t size, int width, int height);

/* The most that the frame has held at once, borrowed memory included. With no overflows, it is the
 * smallest `size` that would have done. */
size_t gfx_bytes_used(const DrawList *list);

/* Moves a finished list up against the start or the end of its memory, and returns its size there.
 * The rest of the memory is then free, and the list can only be painted. */
size_t gfx_pack(DrawList *list, bool to_end);

/* Lends memory, aligned to four bytes, until it is given back or the frame ends.
 * NULL, and an overflow, if dropping figures cannot make room for it. */
void *gfx_borrow(DrawList *list, size_t size);

/* Gives back what was borrowed last. */
void gfx_give_back(DrawList *list, size_t size);

/* A list for a rectangle of the picture, with its own origin, size and clipping: one player's half
 * of a split screen, or a mirror. The rectangle is cut down to the picture. The viewport takes the
 * free memory of `list`, so leave `list` alone until gfx_viewport_end. */
DrawList gfx_viewport_begin(DrawList *list, int left, int top, int width, int height);

/* What was drawn in the viewport stays in `list` as memory that is borrowed for the whole frame. */
void gfx_viewport_end(DrawList *list, const DrawList *viewport);

/* Paints the band's part of the frame. Pixels that no figure covers keep their value.
 * A smooth list needs gfx_paint_smooth instead, and paints nothing here. */
void gfx_paint(const DrawList *list, const Band *band);

/* The same for a band whose pixels have their two bytes exchanged, as an SPI panel takes them. */
void gfx_paint_swapped(const DrawList *list, const Band *band);

/* A convex polygon, in either winding. */
void gfx_polygon(DrawList *list, const Point *corners, int count, Color color);

void gfx_rectangle(DrawList *list, Point top_left, Point bottom_right, Color color);

void gfx_ellipse(DrawList *list, Point centre, float radius_x, float radius_y, Color color);

/* `width` is measured along the row or column. It is raised to one pixel, so that a line has no
 * gaps, except that a smooth list keeps any width above zero. */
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

#ifdef __cplusplus
}
#endif
