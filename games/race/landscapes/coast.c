/* A beach road, with the sea on its left. */
#include "race/landscapes/definition.h"

/* clang-format off */
const LandscapeDefinition landscape_coast = {
    .name = "coast",
    .map_color = 0x40D0FF,
    .has_sea = true,
    .road = {.built_percent = 32, .wooded_percent = 56, .steepest_percent = 5},
    .roadside = {
        .trees = {PROP_PALM, PROP_PALM, PROP_PALM, PROP_PALM},
        .scrub = {PROP_BUSH, PROP_PARASOL, PROP_ROCK, PROP_PALM},
        .distant = {PROP_PALM, PROP_TREE, PROP_BUSH, PROP_PALM},
        .hillside = PROP_PALM,
        .fewest_floors = 2, .most_floors = 6,
    },
    .air = {
        /*                   zenith    sky       horizon   cloud     light     fog */
        [DAYLIGHT_DAY] =    {0x0870F0, 0x38C0FF, 0xC8FFF8, 0xFFFFFF, 0xFFFFFF, 0xA0E8F8},
        [DAYLIGHT_SUNSET] = {0x402880, 0xFF6878, 0xFFE088, 0xFFB890, 0xFFD0B0, 0xFFB088},
        [DAYLIGHT_NIGHT] =  {0x040C28, 0x0C2C60, 0x2880A8, 0x184478, 0x5070C0, 0x184878},
    },
    .inks = {
        [INK_GROUND] = 0xF8E4A8, [INK_GROUND_BAND] = 0xF0D898,
        [INK_VERGE] = 0x70D058, [INK_VERGE_BAND] = 0x60C450,
        [INK_SEA] = 0x10A8E0, [INK_SEA_BAND] = 0x20B8E8, [INK_SURF] = 0xE8FFFF,
        [INK_ROAD] = 0x686C84, [INK_ROAD_BAND] = 0x60647C, [INK_KERB] = 0xFF4858,
        [INK_HILL] = 0x58BC58, [INK_HILL_SHADE] = 0x309060,
    },
    .skyline = {
        {RELIEF_PEAKS, .cell_width = 60, .cells = 16, .lowest = 16, .highest = 40,
         .gap_percent = 35, .haze = 140, .color = 0x3888B8},
        {RELIEF_HILLS, .cell_width = 60, .cells = 22, .lowest = 7, .highest = 19,
         .gap_percent = 40, .haze = 76, .color = 0x209078},
    },
    .buildings = {
        .walls = {0xFFFFFF, 0xFFB0B8, 0x98E8D8, 0xFFE898, 0xFFFFFF, 0xA8D0FF, 0xFFC898, 0xF8F0E0},
        .glass = 0x2080C0, .roof = 0xE87058,
        .piers = {0.22f, 0.07f},
    },
};
/* clang-format on */
