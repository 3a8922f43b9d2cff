/* A band's pixels while it is being painted. Most are one plain colour. One that an edge crosses
 * holds the number of a block of eight samples instead. A block never changes, so a run of pixels
 * can share one, and covering a pixel costs the same whatever it held. */
#pragma once

#include "gfx/multisample/lanes.h"
#include "gfx/multisample/variant.h"

#define PLAIN 0xFF000000U /* Set in a colour, and never in a block's number */

/* Where each sample lies, in sixteenths of a pixel from the centre. No two share a row or a column:
 * it is the standard pattern for eight, from top to bottom. */
#define SAMPLE_X ((SignedLanes){7, -3, 1, -7, 5, -1, -5, 3})
#define SAMPLE_Y ((SignedLanes){-7, -5, -3, -1, 1, 3, 5, 7})

/* The pixels that were given a block. Later figures may have covered them since. */
typedef struct {
    uint32_t *first;
    size_t count;
} Owners;

/* Every pixel can have a block of its own, with room left for a few rows more. */
enum { MOST_BLOCKS = MULTISAMPLE_BAND_PIXELS + 2 * GFX_MAX_SIZE };

typedef struct {
    Lanes blocks[MOST_BLOCKS]; /* Number 0 is read in place of a plain pixel's, and never used */
    Owners owners[MOST_BLOCKS];
    uint32_t count;
} __attribute__((may_alias)) SampleStore;

/* What a figure does to the samples that it covers. */
typedef struct {
    uint32_t color;   /* With PLAIN */
    int transparency; /* Quarters of the background that show through */
} Tint;

GFX_INLINE Lanes tint_over(Tint tint, Lanes behind)
{
    if (!tint.transparency)
        return lanes_of(tint.color);
    uint16_t clear = (uint16_t)tint.transparency, solid = (uint16_t)(4 - clear);
    ShortLanes own = (ShortLanes)lanes_of(tint.color), under = (ShortLanes)behind;
    ShortLanes even = ((under & 0xFF) * clear + (own & 0xFF) * solid + 2) >> 2;
    ShortLanes odd = ((under >> 8) * clear + (own >> 8) * solid + 2) >> 2;
    return (Lanes)(even | odd << 8);
}

GFX_INLINE Lanes samples_of(const SampleStore *store, const uint32_t *pixel)
{
    Lanes plain = lanes_of(*pixel);
    return lanes_select(plain, plain, store->blocks[max_int((int32_t)*pixel, 0)]);
}

/* Gives one pixel the block `number`, which must be the next free one. */
GFX_INLINE void samples_give(SampleStore *store, uint32_t number, uint32_t *pixel, Lanes samples)
{
    store->blocks[number] = samples;
    store->owners[number] = (Owners){pixel, 1};
    *pixel = number;
}

GFX_INLINE uint32_t samples_mean(Lanes samples)
{
    uint32_t red_blue = lanes_sum(samples & 0xFF00FF) + 0x040004,
             green = lanes_sum(samples & 0xFF00) + 0x0400;
    return PLAIN | (red_blue >> 3 & 0xFF00FF) | (green >> 3 & 0xFF00);
}

/* From `at` up to `end`, which lies after it. The last stores may overlap the others. */
GFX_INLINE void pixels_fill(uint32_t *at, uint32_t *end, uint32_t value)
{
    Lanes lanes = lanes_of(value);
    if (end - at > 2 * LANES) {
        lanes_store(at, lanes);
        at = (uint32_t *)__builtin_assume_aligned(at + LANES - (uintptr_t)at / 4 % LANES, 32);
        for (; end - at > 2 * LANES; at += 2 * LANES) {
            lanes_store(at, lanes);
            lanes_store(at + LANES, lanes);
        }
        lanes_store(end - 2 * LANES, lanes);
        lanes_store(end - LANES, lanes);
    } else if (end - at >= LANES) {
        lanes_store(at, lanes);
        lanes_store(end - LANES, lanes);
    } else if (end - at >= 4) {
        HalfLanes half = lanes_half(lanes, 0);
        memcpy(at, &half, sizeof half);
        memcpy(end - 4, &half, sizeof half);
    } else {
        at[0] = at[(end - at) / 2] = end[-1] = value;
    }
}

/* Tints the same samples, `mask`, in each pixel from `at` up to `end`. */
#define samples_tint_run VARIANT(tint_run)
void samples_tint_run(SampleStore *store, uint32_t *at, uint32_t *end, const Lanes *mask,
                      Tint tint);

/* Frees the blocks that no pixel holds any longer. */
#define samples_collect VARIANT(collect)
void samples_collect(SampleStore *store);

/* Call before a row of a figure, which may give two blocks more than it has pixels. */
GFX_INLINE void samples_make_room(SampleStore *store)
{
    if (__builtin_expect(store->count > MOST_BLOCKS - GFX_MAX_SIZE - 8, 0))
        samples_collect(store);
}

/* Gives each pixel that holds a block the mean of its samples. */
#define samples_resolve VARIANT(resolve)
void samples_resolve(SampleStore *store);
