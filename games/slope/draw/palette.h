/* The colours and plants of each stage of the descent. */
#pragma once

#include "gfx/color.h"
#include "slope/slope.h"

typedef enum {
    INK_SKY,
    INK_HORIZON,
    INK_SUN,
    INK_CLOUD,
    INK_RANGE,
    INK_RANGE_LIT,
    INK_SNOW,
    INK_VALLEY,
    INK_FIELD,
    INK_WATER,
    INK_MIST,
    INK_STAR,

    INK_GROUND,
    INK_GROUND_LIT,
    INK_ROCK,
    INK_ROCK_LIT,
    INK_LEAF,
    INK_LEAF_LIT,
    INK_BLOOM,
    INK_BLOOM_LIT,
    INK_WOOD,
    INK_LAMP,
    INK_ROAD,
    INK_MARK,
    INK_KERB,
    INK_DANGER,
    INK_RAMP,
    INK_LIGHT,
    INK_SHADE,
    INK_COUNT,
} SlopeInk;

typedef enum {
    PROP_PINE,
    PROP_OAK,
    PROP_POPLAR,
    PROP_CACTUS,
    PROP_HOODOO,
    PROP_BOULDER,
    PROP_BUSH,
    PROP_CHALET,
    PROP_POST,
    PROP_LAMP,
    PROP_CHEVRON,
    PROP_FLAG,
    PROP_ARCH,

    PROP_COUNT,
} PropKind;

typedef struct {
    const char *name;
    uint8_t plants[8]; /* PropKinds, each as often as it should come */
    Color inks[INK_COUNT];
} SlopeLandscape;

/* The look of the stage that holds that section. */
const SlopeLandscape *slope_landscape_at(const Slope *slope, uint32_t section);

/* The colours now, which change over the first two seconds of a stage. */
void slope_palette_mix(const Slope *slope, Color inks[INK_COUNT]);
