#include "slope/landscapes/definition.h"

const SlopeLandscape *slope_landscape(uint32_t number)
{
    static const SlopeLandscape *const landscapes[] = {
        &slope_pasture, &slope_woods, &slope_canyon, &slope_midnight, &slope_blossom,
    };
    _Static_assert(COUNT_OF(landscapes) == SLOPE_LANDSCAPE_COUNT, "List every landscape");
    return landscapes[number % SLOPE_LANDSCAPE_COUNT];
}
