#include "gfx/list.h"

#if GFX_SMOOTH
#include "base/opaque.h"
#include "gfx/multisample/samples.h"

/* Replaces the pixels that equal the first, and returns the first that does not. */
GFX_INLINE uint32_t *replace_leading(uint32_t *at, const uint32_t *end, uint32_t value)
{
    uint32_t old = *at;
    for (; end - at >= LANES && lanes_all(lanes_equal(lanes_load(at), lanes_of(old))); at += LANES)
        lanes_store(at, lanes_of(value));
    for (; at != end && *at == old; at++)
        *at = value;
    return at;
}

void samples_tint_run(SampleStore *store, int from, int to, const Lanes *mask, Tint tint)
{
    bool whole = lanes_all(*mask);
    for (uint32_t *at = store->pixels + from, *end = store->pixels + to; at < end;) {
        for (; whole && end - at > LANES && lanes_all(lanes_load(at)); at += LANES)
            lanes_store(at, tint_over(tint, lanes_load(at)));
        Lanes samples = samples_of(store, at);
        samples = lanes_select(*mask, tint_over(tint, samples), samples);
        bool plain = lanes_all(lanes_equal(samples, lanes_of(samples[0])));
        uint32_t *first = at, number = store->count;
        at = replace_leading(at, end, plain ? samples[0] : number);
        store->blocks[number] = samples;
        store->places[number] = (uint32_t)(first - store->pixels);
        store->count += !plain;
        store->shared[store->shared_count] = (SharedBlock){number, (uint32_t)(at - first)};
        store->shared_count += !plain & (at - first > 1);
    }
}

/* Puts `value` in those of the pixels that still hold the block, and says how many do. */
GFX_INLINE uint32_t replace_block(SampleStore *store, SharedBlock run, uint32_t value)
{
    uint32_t *at = store->pixels + (store->places[run.block] & PLACE_MASK), *end = at + run.length;
    Lanes holders = lanes_of(0);
    for (; end - at >= LANES; at += LANES) {
        Lanes pixels = lanes_load(at), holds = lanes_equal(pixels, lanes_of(run.block));
        lanes_store(at, lanes_select(holds, lanes_of(value), pixels));
        holders -= holds;
    }
    uint32_t count = lanes_sum(holders);
    for (; at != end; at++) {
        count += *at == run.block;
        *at = *at == run.block ? value : *at;
    }
    return count;
}

void samples_collect(SampleStore *store)
{
    const SharedBlock *shared = store->shared, *shared_end = shared + store->shared_count;
    uint32_t kept = 1;
    store->shared_count = 0;
    for (uint32_t number = 1; number < store->count; number++) {
        SharedBlock run =
            shared != shared_end && shared->block == number ? *shared++ : (SharedBlock){number, 1};
        if (!replace_block(store, run, kept))
            continue;
        if (run.length > 1)
            store->shared[store->shared_count++] = (SharedBlock){kept, run.length};
        store->blocks[kept] = store->blocks[number];
        store->places[kept++] = store->places[number];
    }
    store->count = kept;
}

/* Half of the blocks are no longer held, but it is faster to treat all alike than to ask. */
void samples_resolve(SampleStore *store)
{
    uint32_t *pixels = store->pixels, *means = (uint32_t *)store->blocks, count = store->count;
    for (uint32_t first = 0; first < count; first += LANES)
        lanes_store(means + first, fold_eight(FOLD_BYTES_MEAN, store->blocks + first));
    for (uint32_t i = 0; i < store->shared_count; i++)
        replace_block(store, store->shared[i], means[store->shared[i].block]);
#pragma GCC unroll 4
    for (uint32_t number = 1; number < count; number++) {
        uint32_t *pixel = pixels + (store->places[number] & PLACE_MASK);
        /* A pixel that holds no block stores into the spare mean, which takes no branch. */
        uint32_t *target = *pixel == number ? pixel : means;
        OPAQUE(target);
        *target = means[number];
    }
}
#endif
