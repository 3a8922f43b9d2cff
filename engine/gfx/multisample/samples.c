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
    store->rgba = band->rgba;
    for (int row = 0; row < band->rows; row++)
        store->shared[row] = (PlaceRange){PLACE_MASK, 0};
}

GFX_INLINE bool starts_eight_alike(const uint32_t *at, const uint32_t *end, Lanes value)
{
    return end - at >= LANES && lanes_all(lanes_equal(lanes_load(at), value));
}

/* Takes eight pixels at a time. Those that are alike share a block, and any others get one each. */
void samples_tint_run(SampleStore *store, PlaceRange range, const Lanes *mask, Tint tint)
{
    PlaceRange *shared = &store->shared[range.from / store->stride];
    *shared = (PlaceRange){min_int(shared->from, range.from), max_int(shared->to, range.to)};
    uint32_t *pixels = store->pixels, number = store->count;
    for (uint32_t *at = pixels + range.from, *end = pixels + range.to; at != end;) {
        Lanes old = lanes_at(at);
        bool alike = starts_eight_alike(at, end, old);
        for (uint32_t *stop = at + (alike ? 1 : min_int((int)(end - at), LANES)); at != stop;
             at++) {
            Lanes samples = samples_of(store, at);
            store->blocks[number] = lanes_select(*mask, tint_over(tint, samples), samples);
            store->places[number] = (uint32_t)(at - pixels);
            *at = number++;
        }
        if (!alike)
            continue;
        at--;
        do {
            lanes_store(at, lanes_of(number - 1));
            at += LANES;
        } while (starts_eight_alike(at, end, old));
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
