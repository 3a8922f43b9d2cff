/* The colours of a frame, and of the riders. */
#pragma once

#include "slope/landscapes/definition.h"
#include "slope/slope.h"

typedef struct {
    const char *name;
    Color jacket, trousers, helmet, scarf, pack, deck, wheels;
} Outfit;

/* That of the stage that holds that section. */
const SlopeLandscape *slope_landscape_at(const Slope *slope, uint32_t section);

/* Fills in the colours now, and returns the landscape whose backdrop is showing. As a stage begins,
 * the old backdrop fades into the mist and the new one comes out of it. */
const SlopeLandscape *slope_palette_mix(const Slope *slope, const SlopePlayer *player, bool large,
                                        Color inks[INK_COUNT]);

/* Counts from 0, and stops at the last. */
const Outfit *slope_outfit(uint32_t number);

/* The first player wears the latest that has been earned, and the second another. */
const Outfit *slope_outfit_of(const Slope *slope, int index);
