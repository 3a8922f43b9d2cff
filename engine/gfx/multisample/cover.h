/* Paints one row of a figure, given which samples of each pixel it covers. */
#pragma once

#include "gfx/multisample/samples.h"

/* The rows of a figure that fall in a band. */
typedef struct {
    SampleStore *store;
    uint32_t *pixels; /* The start of row `top` */
    int stride, width;
    int top, bottom;
} SampleRows;

/* For each sample: the first pixel in which it is covered, and the first after that in which it is
 * not. They may lie past the picture's sides. */
typedef struct {
    SignedLanes from, to;
} Coverage;

/* Columns inside the picture. The figure touches those from `from` to before `to`, and from
 * `inner_from` to before `inner_to`, if that is any, it covers the same samples of each. */
typedef struct {
    int from, inner_from, inner_to, to;
} Reach;

enum { FAR_PIXELS = 1 << 24 }; /* Past any column */

GFX_INLINE Lanes coverage_at(Coverage coverage, int x)
{
    SignedLanes column = signed_lanes_of(x);
    return ~lanes_less(column, coverage.from) & lanes_less(column, coverage.to);
}

/* Leaves out the samples that are not `live`, and says what the others reach. */
GFX_INLINE Reach coverage_reach(Coverage *coverage, Lanes live, int width)
{
    Lanes far = lanes_of(FAR_PIXELS), from = (Lanes)coverage->from, to = (Lanes)coverage->to;
    coverage->from = (SignedLanes)lanes_select(live, from, far);
    SignedLanes least = lanes_least_of_four(
        coverage->from, (SignedLanes)lanes_select(live, -from, far),
        (SignedLanes)lanes_select(live, to, far), (SignedLanes)lanes_select(live, -to, far));
    return (Reach){max_int(least[0], 0), max_int(-least[1], 0), min_int(least[2], width),
                   min_int(-least[3], width)};
}

/* `colors`, unless NULL, has a colour for each column, which stands in for the tint. */
GFX_INLINE void cover_pixels(SampleStore *store, uint32_t *row, int from, int to, Coverage coverage,
                             Tint tint, const uint32_t *colors)
{
    uint32_t number = store->count;
    for (int x = from; x < to; x++) {
        Lanes samples = samples_of(store, row + x);
        Lanes own = colors ? lanes_of(colors[x]) : tint_over(tint, samples);
        samples_give(store, number++, row + x,
                     lanes_select(coverage_at(coverage, x), own, samples));
    }
    store->count = number;
}

GFX_INLINE void cover_row(SampleStore *store, uint32_t *row, Coverage coverage, Lanes live,
                          Reach reach, Tint tint)
{
    samples_make_room(store);
    if (reach.inner_from >= reach.inner_to) {
        cover_pixels(store, row, reach.from, reach.to, coverage, tint, NULL);
        return;
    }
    cover_pixels(store, row, reach.from, reach.inner_from, coverage, tint, NULL);
    cover_pixels(store, row, reach.inner_to, reach.to, coverage, tint, NULL);
    if (!tint.transparency && lanes_all(live))
        pixels_fill(row + reach.inner_from, row + reach.inner_to, tint.color);
    else
        samples_tint_run(store, row + reach.inner_from, row + reach.inner_to, (Lanes[]){live},
                         tint);
}

/* A polygon's coverage in each of its rows, before it is cut to the live samples. */
typedef struct {
    int first, end; /* Rows of samples, eight to a row of pixels, from the first of `rows->top` */
    SignedLanes from[MULTISAMPLE_BAND_ROWS], to[MULTISAMPLE_BAND_ROWS];
} OutlineRows;

GFX_INLINE Lanes outline_live(const OutlineRows *outline, int row)
{
    SignedLanes sample = LANE_NUMBERS + row * LANES;
    return ~lanes_less(sample, signed_lanes_of(outline->first)) &
           lanes_less(sample, signed_lanes_of(outline->end));
}

#define cover_texture VARIANT(texture)
void cover_texture(const SampleRows *rows, const OutlineRows *outline, const TextureMap *map,
                   const Rgb565 *palette);

#define cover_sprite VARIANT(sprite)
void cover_sprite(const SampleRows *rows, const OutlineRows *outline, const SmoothSprite *sprite,
                  Rgb565 key);

#define cover_text VARIANT(text)
void cover_text(const SampleRows *rows, const SmoothText *text, uint32_t color);
