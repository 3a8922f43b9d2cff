#include "gfx/list.h"

#if GFX_SMOOTH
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

void samples_tint_run(SampleStore *store, uint32_t *at, uint32_t *end, const Lanes *mask, Tint tint)
{
    bool whole = lanes_all(*mask);
    while (at != end) {
        if (whole && end - at >= LANES && lanes_all(lanes_load(at))) {
            lanes_store(at, tint_over(tint, lanes_load(at)));
            at += LANES;
            continue;
        }
        Lanes samples = samples_of(store, at);
        samples = lanes_select(*mask, tint_over(tint, samples), samples);
        bool plain = lanes_all(lanes_equal(samples, lanes_of(samples[0])));
        uint32_t *first = at, number = store->count;
        at = replace_leading(at, end, plain ? samples[0] : number);
        store->blocks[number] = samples;
        store->owners[number] = (Owners){first, (size_t)(at - first)};
        store->count += !plain;
    }
}

/* Puts `value` in the pixels that still hold the block. False if none does. */
GFX_INLINE bool replace_block(Owners owners, uint32_t number, uint32_t value)
{
    uint32_t *at = owners.first, *end = at + owners.count;
    Lanes untouched = lanes_of(~0U);
    for (; end - at >= LANES; at += LANES) {
        Lanes pixels = lanes_load(at), holds = lanes_equal(pixels, lanes_of(number));
        lanes_store(at, lanes_select(holds, lanes_of(value), pixels));
        untouched &= ~holds;
    }
    bool held = !lanes_all(untouched);
    for (; at != end; at++) {
        held |= *at == number;
        *at = *at == number ? value : *at;
    }
    return held;
}

void samples_collect(SampleStore *store)
{
    uint32_t kept = 1;
    for (uint32_t number = 1; number < store->count; number++) {
        if (replace_block(store->owners[number], number, kept)) {
            store->blocks[kept] = store->blocks[number];
            store->owners[kept++] = store->owners[number];
        }
    }
    store->count = kept;
}

void samples_resolve(SampleStore *store)
{
    for (uint32_t number = 1, count = store->count; number < count; number++) {
        Owners owners = store->owners[number];
        uint32_t mean = samples_mean(store->blocks[number]);
        if (owners.count == 1)
            *owners.first = *owners.first == number ? mean : *owners.first;
        else
            replace_block(owners, number, mean);
    }
}
#endif
