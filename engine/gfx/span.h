/* Runs of pixels within a row, from `at` up to `end`, which lies after it. */
#pragma once

#include <string.h>

#include "base/opaque.h"
#include "gfx/record.h"

static inline uint32_t pair_of(Rgb565 color)
{
    return color * 0x10001U;
}

/* Exchanges the two bytes of each pixel. */
static inline uint32_t pair_swapped(uint32_t pair)
{
    return (pair & 0x00FF00FF) << 8 | (pair >> 8 & 0x00FF00FF);
}

/* Two pixels of one colour as a band holds them. Being alike, they are swapped by one rotation. */
GFX_INLINE uint32_t band_pair(Rgb565 color, bool swapped)
{
    uint32_t pair = pair_of(color);
    return swapped ? pair << 8 | color >> 8 : pair;
}

#if UINTPTR_MAX > UINT32_MAX
/* Desktop processors store 16 bytes at any address, so the last store may overlap the others. */
GFX_INLINE void span_fill(Rgb565 *at, Rgb565 *end, uint32_t pair)
{
    uint32_t wide __attribute__((vector_size(16))) = {pair, pair, pair, pair};
    if (end - at >= 16) {
        for (; end - at > 16; at += 16) {
            memcpy(at, &wide, 16);
            memcpy(at + 8, &wide, 16);
        }
        memcpy(end - 16, &wide, 16);
        memcpy(end - 8, &wide, 16);
    } else if (end - at >= 8) {
        memcpy(at, &wide, 16);
        memcpy(end - 8, &wide, 16);
    } else if (end - at >= 4) {
        memcpy(at, &wide, 8);
        memcpy(end - 4, &wide, 8);
    } else {
        at[0] = at[(end - at) / 2] = end[-1] = (Rgb565)pair;
    }
}
#else
/* Microcontrollers store four bytes, aligned. Most spans are short, so this works inwards from
 * both ends, in ever larger steps that may overlap, and stops as soon as the two sides meet. */
GFX_INLINE void span_fill(Rgb565 *at, Rgb565 *end, uint32_t pair)
{
    OPAQUE(end); /* Or the length is worked out again from the columns. */
    uintptr_t bytes = (uintptr_t)end - (uintptr_t)at;
    at[0] = end[-1] = (Rgb565)pair;
    if (bytes <= 2 * 2)
        return;
    PixelPair *word = (PixelPair *)(((uintptr_t)at + 2) & ~(uintptr_t)3);
    PixelPair *stop = (PixelPair *)((uintptr_t)end & ~(uintptr_t)3);
    word[0] = stop[-1] = pair;
    if (bytes <= 2 * 5)
        return;
    word[1] = stop[-2] = pair;
    if (bytes <= 2 * 9)
        return;
    word[2] = word[3] = stop[-3] = stop[-4] = pair;
    if (bytes <= 2 * 17)
        return;
    word[4] = word[5] = word[6] = word[7] = stop[-5] = stop[-6] = stop[-7] = stop[-8] = pair;
    for (stop -= 16; word < stop; word += 8)
        word[8] = word[9] = word[10] = word[11] = word[12] = word[13] = word[14] = word[15] = pair;
}
#endif

/* The same span on each row before `stop`. A narrow one is cheaper a column or two at a time. */
GFX_INLINE void span_fill_rows(Rgb565 *at, const Rgb565 *stop, int width, int stride, uint32_t pair)
{
    Rgb565 *end = at + width, color = (Rgb565)pair;
    if (width <= 2) {
        for (; at != stop; at += stride, end += stride)
            at[0] = end[-1] = color;
    } else if (width <= 4) {
        for (; at != stop; at += stride, end += stride)
            at[0] = at[1] = end[-2] = end[-1] = color;
    } else if (width <= 8) {
        for (; at != stop; at += stride, end += stride)
            at[0] = at[1] = at[2] = at[3] = end[-4] = end[-3] = end[-2] = end[-1] = color;
    } else {
        for (; at != stop; at += stride, end += stride)
            span_fill(at, end, pair);
    }
}

/* A see-through colour: the background's half and quarter, each kept or not, plus the rest. */
typedef struct {
    uint32_t half, quarter, own;
    bool swapped; /* As the band is */
} Blend;

static inline Blend blend_of(const Figure *figure, bool swapped)
{
    uint32_t pair = pair_of(figure->color);
    uint32_t half = 0x7BEF7BEF, quarter = 0x39E739E7;
    int clear = figure_transparency(figure), solid = 4 - clear;
    return (Blend){clear & 2 ? half : 0, clear & 1 ? quarter : 0,
                   (solid & 2 ? pair >> 1 & half : 0) + (solid & 1 ? pair >> 2 & quarter : 0),
                   swapped};
}

static inline uint32_t blend_over(Blend blend, uint32_t pair)
{
    return (pair >> 1 & blend.half) + (pair >> 2 & blend.quarter) + blend.own;
}

GFX_INLINE uint32_t blend_in_band(Blend blend, uint32_t pair)
{
    return blend.swapped ? pair_swapped(blend_over(blend, pair_swapped(pair)))
                         : blend_over(blend, pair);
}

GFX_INLINE void span_blend(Rgb565 *at, Rgb565 *end, Blend blend)
{
    if ((uintptr_t)at & 2) {
        *at = (Rgb565)blend_in_band(blend, *at);
        at++;
    }
    if ((uintptr_t)end & 2) {
        end--;
        *end = (Rgb565)blend_in_band(blend, *end);
    }
#if UINTPTR_MAX > UINT32_MAX
    for (PixelPair *word = (PixelPair *)at; word < (PixelPair *)end; word++)
        *word = blend_in_band(blend, *word);
#else
    /* Without vectors it pays to notice that most of what lies behind is flat. */
    for (PixelPair *word = (PixelPair *)at; word < (PixelPair *)end;) {
        uint32_t behind = *word, seen = blend_in_band(blend, behind);
        do
            *word++ = seen;
        while (word != (PixelPair *)end && *word == behind);
    }
#endif
}

/* The rows of a figure that fall in a band. */
typedef struct {
    Rgb565 *pixels; /* The start of row `top` */
    int stride, width;
    int top, bottom;
    bool swapped; /* Each pixel has its high byte first */
} Rows;

void gfx_paint_text(const Figure *figure, const Rows *rows);
void gfx_paint_sprite(const Figure *figure, const Rows *rows);
