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

/* As append_outline, and it stores the corners, from the highest. `clockwise` is turned round for
 * that, which costs least when `count` is a constant and the corners stay in registers. */
GFX_INLINE bool append_corners(DrawList *list, FigureKind kind, Color color, uint32_t *clockwise,
                               int count, size_t extra, CornerBits **corners)
{
    uint32_t highest = clockwise[0], lowest = highest;
    int left = (int)(highest & 0xFFFF), right = left;
#pragma GCC unroll 4
    for (int i = 1; i < count; i++) {
        int x = (int)(clockwise[i] & 0xFFFF);
        if (x < left)
            left = x;
        else if (x > right)
            right = x;
        if (clockwise[i] < highest)
            highest = clockwise[i];
        else if (clockwise[i] > lowest)
            lowest = clockwise[i];
    }
    OutlineBounds bounds = {left, right, (int)(highest >> 16), (int)(lowest >> 16)};
    if (!append_outline(list, kind, color, bounds, count * sizeof(Corner) + extra, false, corners))
        return false;
    if (!*corners)
        return true;
    while (clockwise[0] != highest) {
        uint32_t first = clockwise[0];
#pragma GCC unroll 4
        for (int i = 1; i < count; i++) {
            clockwise[i - 1] = clockwise[i];
            OPAQUE(clockwise[i - 1]); /* Or this becomes a call to memmove. */
        }
        clockwise[count - 1] = first;
    }
#pragma GCC unroll 4
    for (int i = 0; i < count; i++)
        (*corners)[i] = clockwise[i];
    return true;
}

/* These take corners that run anticlockwise, as a mesh's do. If the list is full they return
 * false, having done nothing, where gfx_polygon and gfx_textured_triangle would make room. */
bool gfx_snapped_triangle(DrawList *list, uint32_t a, uint32_t b, uint32_t c, Color color);
bool gfx_snapped_quadrilateral(DrawList *list, uint32_t a, uint32_t b, uint32_t c, uint32_t d,
                               Color color);

/* `uv` is in half texels. */
bool gfx_snapped_textured_triangle(DrawList *list, uint32_t a, uint32_t b, uint32_t c,
                                   const uint8_t uv[3][2], const uint8_t *texels,
                                   const Rgb565 *palette);
