#include "base/random.h"

#include <string.h>

uint32_t hash_add_float(uint32_t hash, float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return hash_add(hash, bits);
}

uint32_t random_next(Random *random)
{
    random->state += 0x9E3779B9U;
    return hash_scatter(random->state);
}

int random_int(Random *random, int low, int high)
{
    uint32_t choices = (uint32_t)(high - low) + 1;
    return low + (int)((uint64_t)random_next(random) * choices >> 32);
}

float random_float(Random *random, float low, float high)
{
    return low + (high - low) * ((float)(random_next(random) >> 8) * (1.0f / (1 << 24)));
}
