#include "gfx/list.h"

#if GFX_SMOOTH
#include "base/opaque.h"
#include "gfx/multisample/samples.h"

void samples_begin(SampleStore *store, const SmoothBand *band, int width)
{
    store->blocks[0] = store->blocks[MOST_BLOCKS - 1] = lanes_of(PLAIN);
    store->count = 1;
    store->pixels = band->pixels;
    store->stride = band->stride;
    store->width = width;
    store->rows = band->rows;
    for (int row = 0; row < band->rows; row++)
        store->shared[row] = (PlaceRange){PLACE_MASK, 0};
}

/* The first pixel that differs from the one at `at`, or else `end`. */
GFX_INLINE uint32_t *end_of_run(uint32_t *at, uint32_t *end)
{
    uint32_t value = *at;
    for (; end - at >= LANES; at += LANES) {
        Lanes equal = lanes_equal(lanes_load(at), lanes_of(value));
        if (!lanes_all(equal))
            return at + __builtin_ctz(~lanes_signs(equal));
    }
    while (at != end && *at == value)
        at++;
    return at;
}

void samples_tint_run(SampleStore *store, PlaceRange range, const Lanes *mask, Tint tint)
{
    PlaceRange *shared = &store->shared[range.from / store->stride];
    *shared = (PlaceRange){min_int(shared->from, range.from), max_int(shared->to, range.to)};
    uint32_t *pixels = store->pixels, number = store->count;
    for (uint32_t *at = pixels + range.from, *end = pixels + range.to, *next; at != end;
         at = next) {
        next = end_of_run(at, end);
        Lanes samples = samples_of(store, at);
        samples = lanes_select(*mask, tint_over(tint, samples), samples);
        bool plain = lanes_all(lanes_equal(samples, lanes_of(samples[0])));
        store->blocks[number] = samples;
        store->places[number] = (uint32_t)(at - pixels);
        pixels_fill(at, next, plain ? samples[0] : number);
        number += !plain;
    }
    store->count = number;
}

/* In each pixel that holds a block, puts that block's entry of the table. */
static void look_up(const SampleStore *store, PlaceRange range)
{
    uint32_t *at = store->pixels + range.from, *end = store->pixels + range.to,
             count = store->count;
    for (; end - at >= LANES; at += LANES) {
        Lanes pixels = lanes_load(at);
        if (lanes_all(pixels))
            continue;
        if (*at < count && lanes_all(lanes_equal(pixels, lanes_at(at))))
            lanes_store(at, lanes_at(&store->table[*at]));
        else
            for (int i = 0; i < LANES; i++)
                at[i] = *(at[i] < count ? &store->table[at[i]] : &at[i]);
    }
    for (; at < end; at++)
        *at = *(*at < count ? &store->table[*at] : at);
}

static PlaceRange whole_row(const SampleStore *store, int row)
{
    return (PlaceRange){row * store->stride, row * store->stride + store->width};
}

void samples_collect(SampleStore *store)
{
    uint32_t *renumbered = store->table, kept = 1;
    memset(renumbered, 0, store->count * sizeof *renumbered);
    for (int row = 0; row < store->rows; row++)
        for (PlaceRange range = whole_row(store, row); range.from < range.to; range.from++)
            if (store->pixels[range.from] < store->count)
                renumbered[store->pixels[range.from]] = store->pixels[range.from] > 0;
    for (uint32_t number = 1; number < store->count; number++) {
        if (renumbered[number]) {
            store->blocks[kept] = store->blocks[number];
            store->places[kept] = store->places[number];
            renumbered[number] = kept++;
        }
    }
    for (int row = 0; row < store->rows; row++)
        look_up(store, whole_row(store, row));
    store->count = kept;
}

/* Half of the blocks are no longer held, but it is faster to treat all alike than to ask. */
void samples_resolve(SampleStore *store)
{
    uint32_t *pixels = store->pixels, *means = store->table, count = store->count, spare;
    for (uint32_t first = 0; first < count; first += LANES)
        lanes_store(means + first, fold_eight(FOLD_BYTES_MEAN, store->blocks + first));
#pragma GCC unroll 4
    for (uint32_t number = 1; number < count; number++) {
        uint32_t *pixel = pixels + (store->places[number] & PLACE_MASK);
        uint32_t *target = *pixel == number ? pixel : &spare;
        OPAQUE(target); /* Or the choice becomes a branch. */
        *target = means[number];
    }
    for (int row = 0; row < store->rows; row++)
        if (store->shared[row].from < store->shared[row].to)
            look_up(store, store->shared[row]);
}
#endif
