/* Outlines whose corners are on the list's grid. A mesh snaps each vertex once, and then culls and
 * records its triangles in whole numbers. */
#pragma once

#include <string.h>

#include "base/opaque.h"
#include "gfx/record.h"

/* A Corner as one word, with y above x: the lesser word is the higher corner. */
typedef uint32_t __attribute__((may_alias)) CornerBits;

enum { SNAPPED_ZERO = 0x4B000000 }; /* The bits of WHOLE_BITS */

#define NO_CORNER 0xFFFFFFFFU /* As a Corner it is negative, which no stored one is. */

/* A stored coordinate, plus SNAPPED_ZERO. Outside that range for anything else, NaN included. */
GFX_INLINE uint32_t snap(const DrawList *list, float coordinate)
{
#ifdef __FP_FAST_FMAF /* The grid is a power of two, so the result is the same. */
    float shifted = __builtin_fmaf(coordinate, list->grid, list->bias);
#else
    float shifted = coordinate * list->grid + list->bias;
#endif
    uint32_t bits;
    memcpy(&bits, &shifted, sizeof bits);
    return bits;
}

/* NO_CORNER for a point that lies too far outside the picture. */
GFX_INLINE uint32_t snap_corner(const DrawList *list, Point at)
{
    uint32_t x = snap(list, at.x) - SNAPPED_ZERO, y = snap(list, at.y) - SNAPPED_ZERO;
    return (x | y) > COORDINATE_MAX ? NO_CORNER : y << 16 | x;
}

/* Twice a triangle's area: above zero if its corners run clockwise in the picture. */
GFX_INLINE int clockwise_area(Corner a, Corner b, Corner c)
{
    return (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
}

/* In stored coordinates. */
typedef struct {
    int left, right, top, bottom;
} OutlineBounds;

/* Appends a figure within those bounds, with `size` bytes for its corners and what follows them.
 * *corners is set to them, unless the figure covers nothing. Returns false, having done nothing, if
 * the list is full and this is not the `last_try`: that keeps every call out of the usual path. */
GFX_INLINE bool append_outline(DrawList *list, FigureKind kind, Color color, OutlineBounds bounds,
                               size_t size, bool last_try, CornerBits **corners)
{
    int shift = list->shift, up = list->to_pixel;
    /* Of a pixel's samples, from its centre */
    int reach = gfx_is_smooth(list) ? 1 << (shift - 1) : 0;
    int from = (bounds.left + up - reach) >> shift, to = (bounds.right + up + reach) >> shift;
    int style = (int)kind;
    if (from <= 0 || to >= list->width ||
        (kind == FIGURE_TEXTURED &&
         (bounds.right - bounds.left + bounds.bottom - bounds.top) >> shift >= TEXTURE_STRETCH)) {
        style |= STYLE_WIDE;
        from = max_int(from, 0);
        to = min_int(to, list->width);
    }
    int first_row = max_int((bounds.top + up - reach) >> shift, 0);
    int end_row = min_int((bounds.bottom + up + reach) >> shift, list->floor);
    if (from >= to || first_row >= end_row)
        return true;
    size += tail_size(list);
    *corners = last_try ? record_figure(list, style, color, first_row, end_row, size)
                        : append_figure(list, style, color, first_row, end_row, size);
    if (*corners && gfx_is_smooth(list))
        ((SmoothTail *)list->next)[-1] = (SmoothTail){color, (int16_t)bounds.bottom};
    return *corners != NULL;
}

/* As append_outline, for corners that run clockwise, and it stores them. */
GFX_INLINE bool append_triangle(DrawList *list, FigureKind kind, Color color, uint32_t a,
                                uint32_t b, uint32_t c, size_t extra, CornerBits **corners)
{
    uint32_t first = a, second = b, third = c;
    if (b < a && b < c) {
        first = b;
        second = c;
        third = a;
    } else if (c < a) {
        first = c;
        second = a;
        third = b;
    }
    int ax = (int)(a & 0xFFFF), bx = (int)(b & 0xFFFF), cx = (int)(c & 0xFFFF);
    OutlineBounds bounds = {min_int(min_int(ax, bx), cx), max_int(max_int(ax, bx), cx),
                            (int)(first >> 16), (int)((second > third ? second : third) >> 16)};
    if (!append_outline(list, kind, color, bounds, 3 * sizeof(Corner) + extra, false, corners))
        return false;
    if (*corners) {
        (*corners)[0] = first;
        (*corners)[1] = second;
        (*corners)[2] = third;
    }
    return true;
}

/* These two take corners that run anticlockwise, as a mesh's do. If the list is full they return
 * false, having done nothing, where gfx_polygon and gfx_textured_triangle would make room. */
bool gfx_snapped_triangle(DrawList *list, uint32_t a, uint32_t b, uint32_t c, Color color);

/* `uv` is in half texels. */
bool gfx_snapped_textured_triangle(DrawList *list, uint32_t a, uint32_t b, uint32_t c,
                                   const uint8_t uv[3][2], const uint8_t *texels,
                                   const Rgb565 *palette);
