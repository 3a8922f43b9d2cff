/* Avenues between towers. */
#include "race/landscapes/definition.h"

/* clang-format off */
const LandscapeDefinition landscape_city = {
    .name = "city",
    .map_color = 0xB090FF,
    .road = {.built_percent = 62, .wooded_percent = 30, .steepest_percent = 5},
    .roadside = {
        .trees = {PROP_TREE, PROP_TREE, PROP_TREE, PROP_BUSH},
        .scrub = {PROP_BUSH, PROP_BUSH, PROP_TREE, PROP_ROCK},
        .distant = {PROP_TREE, PROP_TREE, PROP_PINE, PROP_PINE},
        .hillside = PROP_TREE,
        .fewest_floors = 4, .most_floors = 11,
    },
    .air = {
        /*                   zenith    sky       horizon   cloud     light     fog */
        [DAYLIGHT_DAY] =    {0x1C64E0, 0x58B0FC, 0xD4F0FF, 0xFFFFFF, 0xFFFFFF, 0xB4D8F8},
        [DAYLIGHT_SUNSET] = {0x302070, 0xD84C90, 0xFFC070, 0xFF9C98, 0xFFC8B8, 0xE88C84},
        [DAYLIGHT_NIGHT] =  {0x060820, 0x181858, 0x683C98, 0x302870, 0x5058A0, 0x38286C},
    },
    .inks = {
        [INK_GROUND] = 0x58B850, [INK_GROUND_BAND] = 0x4CAC4C,
        [INK_VERGE] = 0xC0C0D0, [INK_VERGE_BAND] = 0xB0B0C4,
        [INK_SEA] = 0x58B850, [INK_SEA_BAND] = 0x4CAC4C, [INK_SURF] = 0x58B850,
        [INK_ROAD] = 0x545870, [INK_ROAD_BAND] = 0x505068, [INK_KERB] = 0xF03848,
        [INK_HILL] = 0x50A858, [INK_HILL_SHADE] = 0x348058,
    },
    .skyline = {
        {RELIEF_TOWERS, .cell_width = 15, .cells = 64, .lowest = 22, .highest = 62,
         .gap_percent = 10, .haze = 150, .color = 0x5878C0},
        {RELIEF_TOWERS, .cell_width = 20, .cells = 66, .lowest = 10, .highest = 40,
         .gap_percent = 8, .haze = 84, .color = 0x4860A8},
    },
    .buildings = {
        .walls = {0xE8E4E0, 0xD87860, 0x6890C8, 0xF0D098, 0x8878B8, 0x58A8B0, 0xB8C4D8, 0xC05860},
        .glass = 0x285090, .roof = 0x586078,
        .piers = {0.3f, 0.07f},
    },
};
/* clang-format on */
