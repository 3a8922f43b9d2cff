/* A city across a bay, under the moon and the northern lights. */
#include "slope/landscapes/definition.h"
#include "slope/landscapes/shared_art.h"

/* clang-format off */
#define STAR(ink, x, y) PIECE(ink, 0, {(x) - 2, y}, {x, (y) - 2}, {(x) + 2, y}, {x, (y) + 2})
static const FlatPiece stars_pieces[] = {
    STAR(SUN, -100, 20), STAR(SNOW, -62, 96), STAR(SUN, -20, 58), STAR(SNOW, 18, 4), STAR(SUN, 48, 118),
    STAR(SNOW, 92, 66),
};
static const FlatProp stars = BACKDROP_ART(stars_pieces, 102, 120, 0);

static const FlatPiece moon_pieces[] = {
    OVAL(SUN_GLOW, 0, 0, 0, 54, 54),
    OVAL(SUN, 0, 0, 0, 40, 40),
    OVAL(SNOW, 0, -14, 12, 10, 9), OVAL(SNOW, 0, 12, -16, 7, 6), OVAL(SNOW, 36, 17, 15, 4, 4), OVAL(SNOW, 36, -16, -15, 4, 4),
};
static const FlatProp moon = BACKDROP_ART(moon_pieces, 54, 54, -54);

/* A curtain with a bright hem, and rays that thin out above it. */
#define FOLD(x, y, to_x, to_y, high) \
    PIECE(AURORA, 0, {x, y}, {to_x, to_y}, {(to_x) + 1, (to_y) + 10}, {(x) + 1, (y) + 10}), \
    PIECE(AURORA, 0, {x, y}, {to_x, to_y}, {to_x, (to_y) + 3}, {x, (y) + 3}), \
    PIECE(AURORA, 0, {(x) + 2, (y) + 2}, {(x) + 8, (y) + 2}, {(x) + 8, (y) + (high)}), \
    PIECE(AURORA, 0, {(x) + 12, (to_y) + 2}, {(x) + 16, (to_y) + 2}, {(x) + 16, (to_y) + (high) * 2 / 3})
static const FlatPiece aurora_pieces[] = {
    PIECE(AURORA, 0, {-124,22}, {-90,6}, {-89,16}),
    FOLD(-90, 6, -68, 1, 24), FOLD(-68, 1, -46, 0, 36), FOLD(-46, 0, -24, 4, 44), FOLD(-24, 4, -2, 12, 34),
    FOLD(-2, 12, 20, 18, 42), FOLD(20, 18, 42, 20, 36), FOLD(42, 20, 64, 18, 30), FOLD(64, 18, 86, 13, 22),
    PIECE(AURORA, 0, {86,13}, {122,10}, {87,23}),
};
static const FlatProp aurora = BACKDROP_ART(aurora_pieces, 124, 54, 0);

static const FlatPiece ridge_pieces[] = {
    PIECE(FAR, 0, {-127,0}, {127,0}, {30,30}, {-24,40}),
};
static const FlatProp ridge = BACKDROP_ART(ridge_pieces, 127, 40, 0);

#define WINDOWS(from_px, x, y, wide) PIECE(GLINT, from_px, {x, y}, {(x) + (wide), (y) + 3})
static const FlatPiece towers_pieces[] = {
    PIECE(NEAR_LIT, 0, {-70,0}, {-36,72}), PIECE(NEAR_LIT, 0, {26,0}, {56,84}),
    PIECE(NEAR, 0, {-110,0}, {112,24}), PIECE(NEAR, 0, {-92,0}, {-58,48}),
    PIECE(NEAR, 0, {-26,0}, {8,0}, {8,92}, {-9,104}, {-26,92}), PIECE(NEAR, 0, {48,0}, {84,56}),
    PIECE(NEAR, 30, {-10,100}, {-8,124}), PIECE(ACCENT, 30, {-11,122}, {-7,126}),
    WINDOWS(0, -20, 78, 22), WINDOWS(0, -20, 52, 12), WINDOWS(0, 54, 42, 18), WINDOWS(0, -86, 34, 20),
    WINDOWS(30, -12, 65, 14), WINDOWS(30, -16, 39, 18), WINDOWS(30, -20, 26, 8), WINDOWS(30, 64, 30, 14),
    WINDOWS(30, -80, 20, 10), WINDOWS(30, 32, 70, 18), WINDOWS(30, 32, 58, 8), WINDOWS(30, -62, 58, 18),
    WINDOWS(30, -50, 10, 14), WINDOWS(30, 20, 12, 20), WINDOWS(30, 88, 10, 12),
    /* Their lights in the water */
    PIECE(FIELD, 0, {-40,-14}, {20,-10}), PIECE(FIELD, 30, {40,-20}, {84,-17}), PIECE(FIELD, 30, {-26,-28}, {8,-25}),
    PIECE(FIELD, 30, {-96,-19}, {-62,-16}), PIECE(FIELD, 30, {-18,-42}, {0,-40}),
};
static const FlatProp towers = BACKDROP_ART(towers_pieces, 112, 126, -42);

#define CABLE(from_px, x, y, to_x, to_y) \
    PIECE(GLINT, from_px, {x, y}, {to_x, to_y}, {to_x, (to_y) + 1}, {x, (y) + 1}), \
    PIECE(GLINT, from_px, {-(x), y}, {-(to_x), to_y}, {-(to_x), (to_y) + 1}, {-(x), (y) + 1})
static const FlatPiece bridge_pieces[] = {
    CABLE(0, 0, 13, 18, 15), CABLE(0, 18, 15, 36, 23), CABLE(0, 36, 23, 52, 37), CABLE(0, 52, 37, 74, 21),
    CABLE(0, 74, 21, 104, 10),
    PIECE(ACCENT, 0, {-54,0}, {-50,41}), PIECE(ACCENT, 0, {50,0}, {54,41}),
    PIECE(ACCENT, 0, {-112,8}, {112,10}),
    PIECE(DARK, 0, {-127,0}, {-92,0}, {-104,11}, {-116,13}), PIECE(DARK, 0, {92,0}, {127,0}, {116,14}, {104,11}),
    PIECE(FIELD, 0, {-54,-2}, {-52,-16}, {-50,-2}), PIECE(FIELD, 0, {50,-2}, {52,-16}, {54,-2}),
};
static const FlatProp bridge = BACKDROP_ART(bridge_pieces, 127, 41, -16);

static const FlatPiece lighthouse_pieces[] = {
    PIECE(DARK, 0, {-90,0}, {90,0}, {34,56}, {0,80}, {-30,58}),
    PIECE(ROCK_LIT, 0, {24,0}, {90,0}, {34,56}, {0,80}, {-7,46}),
    PIECE(SNOW_SHADE, 0, {-6,74}, {6,74}, {4,104}, {-4,104}),
    PIECE(ACCENT, 30, {-5,86}, {5,93}),
    PIECE(GLINT, 0, {-3,104}, {3,110}),
    PIECE(DARK, 30, {-6,110}, {6,110}, {0,116}),
    DOME(MIST, 0, -50, -2, 65, 15),
    DOME(MIST, 0, 50, -2, 65, 23),
};
static const FlatProp lighthouse = BACKDROP_ART(lighthouse_pieces, 115, 116, -2);

static const FlatPiece observatory_pieces[] = {
    PIECE(ROCK, 0, {-28,-20}, {28,24}),
    PIECE(ROCK_LIT, 20, {12,-20}, {28,24}),
    PIECE(WOOD, 0, {8,40}, {12,36}, {36,58}, {31,64}),
    DOME(WALL, 0, 0, 26, 27, 27),
    PIECE(WOOD, 20, {6,28}, {14,28}, {12,50}, {5,53}),
    PIECE(ROOF, 0, {-31,22}, {31,27}),
    PIECE(LAMP, 0, {-5,-6}, {5,12}), PIECE(LAMP, 20, {-21,6}, {-13,13}), PIECE(LAMP, 20, {15,6}, {22,13}),
};
static const FlatProp observatory = ROADSIDE_ART(observatory_pieces, 36, 64, -20);

static const FlatPiece fireflies_pieces[] = {
    PIECE(LEAF, 0, {-10,-4}, {-2,-4}, {-16,20}), PIECE(LEAF_LIT, 0, {-4,-4}, {6,-4}, {4,26}),
    OVAL(LAMP_GLOW, 0, -20, 52, 8, 8), PIECE(LAMP, 0, {-23,52}, {-20,49}, {-17,52}, {-20,55}),
    OVAL(LAMP_GLOW, 0, 22, 76, 7, 7), PIECE(LAMP, 0, {19,76}, {22,73}, {25,76}, {22,79}),
};
static const FlatProp fireflies = FLAT_PROP(fireflies_pieces, 29, 83, -4, 0.018f);

const SlopeLandscape slope_midnight = {
    .name = "MIDNIGHT BAY",
    .night = true,
    .inks = {
        [INK_SKY] = 0x080828, [INK_HORIZON] = 0x5848B8, [INK_SUN] = 0xE8F4FF,
        [INK_CLOUD] = 0x3838A0, [INK_CLOUD_SHADE] = 0x5858C0,
        [INK_FAR] = 0x383090, [INK_FAR_LIT] = 0x4840A0, [INK_SNOW] = 0xB8C8F0, [INK_SNOW_SHADE] = 0x7880C8,
        [INK_NEAR] = 0x141448, [INK_NEAR_LIT] = 0x282470,
        [INK_VALLEY] = 0x1C2068, [INK_FIELD] = 0x906888, [INK_WATER] = 0x3848A0,
        [INK_ACCENT] = 0xF85878, [INK_DARK] = 0x101038, [INK_GLINT] = 0xFFD878,
        [INK_MIST] = 0x4048A8, [INK_MIST_LIT] = 0x5860C0,
        [INK_GROUND] = 0x202868, [INK_GROUND_LIT] = 0x3880C0, [INK_ROCK] = 0x181848, [INK_ROCK_LIT] = 0x5860B8,
        [INK_LEAF] = 0x083058, [INK_LEAF_LIT] = 0x187890, [INK_BLOOM] = 0x582898, [INK_BLOOM_LIT] = 0x9058D8,
        [INK_WOOD] = 0x080818, [INK_WALL] = 0xA8B8F0, [INK_ROOF] = 0x3860B0,
        [INK_ROAD] = 0x181838, [INK_MARK] = 0xA0E8FF, [INK_KERB] = 0x3888FF, [INK_LAMP] = 0xFFD860,
        [INK_LIGHT] = 0xF0F0FF, [INK_SHADE] = 0x8080D0,
    },
    .sky = {
        /*         y               scale */
        {&stars,  {0.4f, 1},      {1.4f, 2},    .spacing = 0.1f, .mirrors = true},
        {&stars,  {0.08f, 0.2f},  {1.7f, 2.1f}, .spacing = 0.36f, .mirrors = true},
        {&stars,  {0.06f, 0.3f},  {0.7f, 1.1f}, .spacing = 0.1f, .mirrors = true, .large_only = true},
        {&aurora, {0.1f, 0.15f},  {3.4f, 4.2f}, .spacing = 1.1f, .drift = 0.004f, .mirrors = true, .large_only = true},
        {&moon,   {0.2f, 0.2f},   {1.7f, 1.7f}, .x = 0.36f},
        {&ridge,  {0, 0},         {1.4f, 2.2f}, .spacing = 0.45f, .mirrors = true},
    },
    .valley = {
        {&slope_ripples,    {-0.05f, -0.14f},   {0.3f, 0.9f}, .spacing = 0.13f, .drift = 0.002f, .large_only = true},
        {&towers,           {-0.004f, -0.004f}, {0.5f, 0.7f}, .spacing = 0.2f, .mirrors = true, .large_only = true},
        {&towers,           {-0.012f, -0.02f},  {0.9f, 1.4f}, .spacing = 0.33f, .mirrors = true},
        {&bridge,           {-0.115f, -0.115f}, {3.8f, 3.8f}, .x = -0.25f},
        {&slope_cloud_bank, {-0.175f, -0.175f}, {0.7f, 1.1f}, .spacing = 0.3f, .mirrors = true},
        {&slope_mist_bank,  {-0.175f, -0.175f}, {1, 1.4f},    .spacing = 0.27f},
    },
    .mist_art = &slope_billow,
    .peak = &lighthouse,
    .plants = {&slope_pine, &slope_pine, &slope_pine, &slope_pine, &slope_poplar, &slope_poplar, &slope_boulder, &slope_bush},
    .building = &observatory,
    .ground_cover = &fireflies,
};
/* clang-format on */
