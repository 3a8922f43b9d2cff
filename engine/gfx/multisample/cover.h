/* Paints a figure's spans, given which samples of each pixel they cover. */
#pragma once

#include "gfx/multisample/samples.h"

/* The rows of a figure that fall in a band. */
typedef struct {
    SampleStore *store;
    int place; /* Of the start of row `top` */
    int stride, width;
    int top, bottom;
} SampleRows;

/* A convex shape in a band, from the first of its SampleRows. A vector holds a pair of rows. */
typedef struct {
    int first, end; /* The live rows of samples, four to a row of pixels */
    /* For each sample, the whole part of these 16.16 numbers is the first column in which it is
     * covered, and the first after that in which it is not. They may lie 16,000 past the picture's
     * left side, or 1,000 past the widest picture. The last few pairs are spare. */
    Lanes lefts[MULTISAMPLE_BAND_ROWS / 2 + LANES], rights[MULTISAMPLE_BAND_ROWS / 2 + LANES];
} ConvexRows;

/* What a shape covers in each row, in places that carry the row's number above PLACE_BITS. */
typedef struct {
    /* Both ends for each sample, as a pair: the lowest 16 bits of each end's place */
    _Alignas(Lanes) Samples ends[MULTISAMPLE_BAND_ROWS];
    /* In order. It touches the pixels from `from` to before `to`, and covers the inner ones wholly.
     */
    uint32_t from[MULTISAMPLE_BAND_ROWS], inner_from[MULTISAMPLE_BAND_ROWS];
    uint32_t inner_to[MULTISAMPLE_BAND_ROWS], to[MULTISAMPLE_BAND_ROWS];
} Spans;

GFX_INLINE Samples shape_live(const ConvexRows *shape, int row)
{
    SignedHalfLanes sample = (SignedHalfLanes){0, 1, 2, 3} + row * SAMPLES;
    return (Samples)((sample >= shape->first) & (sample < shape->end));
}

GFX_INLINE int shape_rows(const ConvexRows *shape)
{
    return (shape->end + SAMPLES - 1) / SAMPLES;
}

/* A sample that is dead starts at the picture's right side and ends at its left. */
GFX_INLINE void leave_out_dead(ConvexRows *shape, int pair, Lanes dead, int width)
{
    shape->lefts[pair] = lanes_select(dead, lanes_of((uint32_t)width << 16), shape->lefts[pair]);
    shape->rights[pair] &= ~dead;
}

/* Eight rows at a time. The shape must have live samples in its first row. */
GFX_INLINE void spans_of_shape(Spans *spans, ConvexRows *shape, const SampleRows *rows)
{
    int count = shape_rows(shape);
    unsigned last = (unsigned)shape->end - 1;
    leave_out_dead(shape, 0, lanes_less(LANE_NUMBERS, signed_lanes_of(shape->first)), rows->width);
    leave_out_dead(shape, (int)(last / LANES),
                   lanes_less(signed_lanes_of((int)(last % LANES)), LANE_NUMBERS), rows->width);
    uint32_t step = (uint32_t)rows->stride + (1 << PLACE_BITS);
    Lanes starts = (Lanes)LANE_NUMBERS * step + (uint32_t)rows->place;
    ShortLanes down = short_lanes_of((uint16_t)step);
    ShortLanes start = short_lanes_of((uint16_t)rows->place) + (down & (ShortLanes)PAIR_LOWER);
    SignedLanes zero = {0}, width = signed_lanes_of(rows->width);
    for (int row = 0; row < count; row += LANES, starts += step * LANES) {
        Lanes ends[LANES / 2];
        for (int i = 0; i < LANES / 2; i++, start += down + down) {
            ends[i] = shape->lefts[row / 2 + i] >> 16 | (shape->rights[row / 2 + i] & 0xFFFF0000);
            lanes_store((uint32_t *)&spans->ends[row + 2 * i],
                        (Lanes)((ShortLanes)ends[i] + start));
        }
        Lanes least = fold_eight(FOLD_PAIRS_LEAST, ends),
              greatest = fold_eight(FOLD_PAIRS_GREATEST, ends);
        SignedLanes from = lanes_min(lanes_max((SignedLanes)(least << 16) >> 16, zero), width);
        SignedLanes to = lanes_min(lanes_max((SignedLanes)greatest >> 16, from), width);
        SignedLanes inner_from =
            lanes_min(lanes_max((SignedLanes)(greatest << 16) >> 16, from), to);
        SignedLanes inner_to = lanes_min(lanes_max((SignedLanes)least >> 16, inner_from), to);
        lanes_store(spans->from + row, starts + (Lanes)from);
        lanes_store(spans->inner_from + row, starts + (Lanes)inner_from);
        lanes_store(spans->inner_to + row, starts + (Lanes)inner_to);
        lanes_store(spans->to + row, starts + (Lanes)to);
    }
}

/* The samples that are covered at a place have their highest bit set. The place less each end is
 * right in 16 bits, whatever the rest was: it must be negative for the right end alone. */
GFX_INLINE Samples spans_cover(const Spans *spans, uint32_t place)
{
    Samples past = (Samples)((uint16_t)place - (ShortHalfLanes)spans->ends[place >> PLACE_BITS]);
    return past & ~(past << 16);
}

/* Each of these uses up the shape. */
#define cover_shape VARIANT(shape)
void cover_shape(const SampleRows *rows, ConvexRows *shape, Tint tint);

#define cover_gradient VARIANT(gradient)
void cover_gradient(const SampleRows *rows, ConvexRows *shape, const SmoothGradient *gradient);

#define cover_texture VARIANT(texture)
void cover_texture(const SampleRows *rows, ConvexRows *shape, const TextureMap *map,
                   const Rgb565 *palette);

#define cover_sprite VARIANT(sprite)
void cover_sprite(const SampleRows *rows, ConvexRows *shape, const SmoothSprite *sprite,
                  Rgb565 key);

#define cover_text VARIANT(text)
void cover_text(const SampleRows *rows, const SmoothText *text, uint32_t color);
