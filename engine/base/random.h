/* Seeded random numbers and hashes, the same on every target. Not for secrets.
 * Draw one number per statement: C leaves the order of arguments and initialisers open. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Any seed will do: Random random = {seed}. */
typedef struct {
    uint32_t state;
} Random;

/* Scatters the bits of x. No two inputs give the same result. */
static inline uint32_t hash_scatter(uint32_t x)
{
    x = (x ^ x >> 16) * 0x7FEB352DU;
    x = (x ^ x >> 15) * 0x846CA68BU;
    return x ^ x >> 16;
}

static inline uint32_t hash_add(uint32_t hash, uint32_t value)
{
    return hash_scatter(hash * 0x9E3779B1U + value + 1);
}

uint32_t hash_add_float(uint32_t hash, float value);

uint32_t random_next(Random *random);

/* From low to high, both included. */
int random_int(Random *random, int low, int high);

float random_float(Random *random, float low, float high);

#ifdef __cplusplus
}
#endif
