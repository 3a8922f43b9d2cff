/* Red rock and cactus. */
#include "race/landscapes/definition.h"

/* clang-format off */
const LandscapeDefinition landscape_desert = {
    .name = "desert",
    .map_color = 0xFFA048,
    .road = {.built_percent = 16, .wooded_percent = 54, .steepest_percent = 7},
    .roadside = {
        .trees = {PROP_CACTUS, PROP_CACTUS, PROP_ROCK, PROP_CACTUS},
        .scrub = {PROP_ROCK, PROP_BUSH, PROP_ROCK, PROP_CACTUS},
        .distant = {PROP_BUTTE, PROP_CACTUS, PROP_ROCK, PROP_CACTUS},
        .hillside = PROP_CACTUS,
        .fewest_floors = 2, .most_floors = 3,
    },
    .air = {
        /*                   zenith    sky       horizon   cloud     light     fog */
        [DAYLIGHT_DAY] =    {0x1890D0, 0x78DCE8, 0xFFF4C8, 0xFFFCF0, 0xFFFFFF, 0xFCE0B0},
        [DAYLIGHT_SUNSET] = {0x581860, 0xF04838, 0xFFD040, 0xFF8858, 0xFFC0A0, 0xF89048},
        [DAYLIGHT_NIGHT] =  {0x0C0628, 0x301860, 0xA84880, 0x482068, 0x6858A0, 0x582C68},
    },
    .inks = {
        [INK_GROUND] = 0xF0B060, [INK_GROUND_BAND] = 0xE8A458,
        [INK_VERGE] = 0xF8D088, [INK_VERGE_BAND] = 0xF0C478,
        [INK_SEA] = 0xF0B060, [INK_SEA_BAND] = 0xE8A458, [INK_SURF] = 0xF0B060,
        [INK_ROAD] = 0x706070, [INK_ROAD_BAND] = 0x685868, [INK_KERB] = 0xE03830,
        [INK_HILL] = 0xD87040, [INK_HILL_SHADE] = 0xA04838,
    },
    .skyline = {
        {RELIEF_PEAKS, .cell_width = 48, .cells = 20, .lowest = 16, .highest = 38,
         .gap_percent = 5, .haze = 140, .color = 0xB06880},
        {RELIEF_MESAS, .cell_width = 60, .cells = 22, .lowest = 14, .highest = 40,
         .gap_percent = 25, .haze = 60, .color = 0xD06848},
    },
    .buildings = {
        .walls = {0xF0C898, 0xE09868, 0xF8E8C8, 0xD88060, 0xE8B078, 0x78C0B8, 0xF8D8A8, 0xE8A888},
        .glass = 0x504060, .roof = 0xB07050,
        .piers = {0.62f, 0.35f},
    },
};
/* clang-format on */
