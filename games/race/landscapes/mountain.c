/* Pine forest under snowy peaks. */
#include "race/landscapes/definition.h"

/* clang-format off */
const LandscapeDefinition landscape_mountain = {
    .name = "mountain",
    .map_color = 0x60E080,
    .road = {.built_percent = 16, .wooded_percent = 72, .steepest_percent = 8},
    .roadside = {
        .trees = {PROP_PINE, PROP_PINE, PROP_PINE, PROP_TREE},
        .scrub = {PROP_ROCK, PROP_BUSH, PROP_ROCK, PROP_PINE},
        .distant = {PROP_PINE, PROP_PINE, PROP_PINE, PROP_PINE},
        .hillside = PROP_PINE,
        .fewest_floors = 2, .most_floors = 3,
    },
    .air = {
        /*                   zenith    sky       horizon   cloud     light     fog */
        [DAYLIGHT_DAY] =    {0x2C58D0, 0x78ACF8, 0xECF4FF, 0xFFFFFF, 0xFFFFFF, 0xC0D8F4},
        [DAYLIGHT_SUNSET] = {0x283078, 0xB070B8, 0xFFC8A0, 0xFFB8C0, 0xFFD0C8, 0xD8A0B0},
        [DAYLIGHT_NIGHT] =  {0x040A20, 0x0C2848, 0x208880, 0x184058, 0x5878B0, 0x144058},
    },
    .inks = {
        [INK_GROUND] = 0x48A458, [INK_GROUND_BAND] = 0x3C9850,
        [INK_VERGE] = 0x88C060, [INK_VERGE_BAND] = 0x78B458,
        [INK_SEA] = 0x48A458, [INK_SEA_BAND] = 0x3C9850, [INK_SURF] = 0x48A458,
        [INK_ROAD] = 0x586078, [INK_ROAD_BAND] = 0x505870, [INK_KERB] = 0x2868E8,
        [INK_HILL] = 0x8890A8, [INK_HILL_SHADE] = 0x606888,
    },
    .skyline = {
        {RELIEF_SNOW_PEAKS, .cell_width = 54, .cells = 18, .lowest = 38, .highest = 76,
         .gap_percent = 0, .haze = 84, .color = 0x6078C0},
        {RELIEF_HILLS, .cell_width = 44, .cells = 30, .lowest = 12, .highest = 28,
         .gap_percent = 0, .haze = 84, .color = 0x207068},
    },
    .buildings = {
        .walls = {0xF8F0E0, 0xB87048, 0xF0D8A8, 0xC04840, 0xFFFFFF, 0x985838, 0xE8C070, 0xD8E0E8},
        .glass = 0x304870, .roof = 0x783838,
        .piers = {0.56f, 0.3f},
        .gabled = true,
    },
};
/* clang-format on */
