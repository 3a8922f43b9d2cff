/* Autumn woods above a lake, with a castle on its island. */
#include "slope/landscapes/definition.h"
#include "slope/landscapes/shared_art.h"

/* clang-format off */
static const FlatPiece down_pieces[] = {
    PIECE(FAR, 0, {-127,0}, {127,0}, {70,27}, {38,39}, {14,44}, {-8,45}, {-30,42}, {-60,32}),
    PIECE(FAR_LIT, 0, {50,0}, {127,0}, {70,27}, {38,39}, {14,44}, {-8,45}, {6,24}),
};
static const FlatProp down = BACKDROP_ART(down_pieces, 127, 45, 0);

static const FlatPiece headland_pieces[] = {
    PIECE(FIELD, 0, {-112,0}, {-60,-10}, {56,-11}, {112,0}),
    DOME(NEAR, 0, -22, 0, 92, 30),
    DOME(NEAR_LIT, 0, 50, 0, 66, 19),
    OVAL(ACCENT, 14, -66, 24, 9, 10), OVAL(NEAR_LIT, 14, -50, 29, 10, 10), OVAL(NEAR, 14, -30, 32, 8, 10),
    OVAL(ACCENT, 14, -8, 28, 11, 10), OVAL(NEAR_LIT, 14, -24, 12, 9, 8), OVAL(ACCENT, 14, -84, 8, 8, 7),
    OVAL(ACCENT, 14, 46, 19, 8, 8), OVAL(NEAR, 14, 72, 15, 7, 8),
};
static const FlatProp headland = BACKDROP_ART(headland_pieces, 116, 42, -11);

static const FlatPiece castle_pieces[] = {
    PIECE(FIELD, 0, {-70,0}, {-30,-22}, {34,-26}, {70,0}),
    PIECE(DARK, 0, {-78,0}, {78,0}, {50,20}, {-46,22}),
    PIECE(SNOW_SHADE, 0, {-40,18}, {44,42}),
    PIECE(SNOW, 0, {-14,18}, {22,66}),
    PIECE(ACCENT, 0, {-18,66}, {26,66}, {18,80}, {-10,80}),
    PIECE(SNOW_SHADE, 0, {-26,18}, {-12,92}), PIECE(ACCENT, 0, {-30,92}, {-8,92}, {-19,124}),
    PIECE(SNOW, 0, {-50,14}, {-37,54}),       PIECE(ACCENT, 0, {-54,54}, {-33,54}, {-43,76}),
    PIECE(SNOW, 0, {36,14}, {50,62}),         PIECE(ACCENT, 0, {32,62}, {54,62}, {43,88}),
    PIECE(DARK, 0, {-1,18}, {9,18}, {9,30}, {4,35}, {-1,30}),
    PIECE(DARK, 50, {-21,74}, {-17,83}), PIECE(DARK, 50, {-5,48}, {-1,57}), PIECE(DARK, 50, {10,48}, {14,57}),
    PIECE(DARK, 50, {41,46}, {45,54}), PIECE(DARK, 50, {-45,39}, {-41,47}),
    OVAL(NEAR_LIT, 50, 60, 13, 11, 11), OVAL(NEAR, 50, -60, 13, 10, 10), OVAL(NEAR, 50, 28, 14, 9, 8),
};
static const FlatProp castle = BACKDROP_ART(castle_pieces, 78, 124, -26);

static const FlatPiece boat_pieces[] = {
    PIECE(DARK, 0, {-28,0}, {26,0}, {40,12}, {-34,12}),
    PIECE(SNOW, 0, {-30,17}, {2,17}, {2,96}),
    PIECE(SNOW_SHADE, 0, {7,17}, {38,17}, {7,80}),
    PIECE(WATER, 14, {-110,-3}, {-20,-6}, {30,0}, {-28,0}),
};
static const FlatProp boat = BACKDROP_ART(boat_pieces, 110, 96, -6);

/* The tops of the trees on the near shore. */
static const FlatPiece treetops_pieces[] = {
    DOME(NEAR, 0, 0, 0, 120, 32),
    DOME(NEAR_LIT, 0, -40, 10, 28, 34),
    DOME(NEAR_LIT, 20, 14, 16, 22, 24),
    PIECE(ACCENT, 0, {44,8}, {68,8}, {64,38}, {57,58}, {49,38}),
    PIECE(ACCENT, 20, {-92,4}, {-72,4}, {-75,30}, {-82,46}, {-89,30}),
};
static const FlatProp treetops = BACKDROP_ART(treetops_pieces, 120, 58, 0);

#define FAR_POPLAR(from_px, x, y) \
    PIECE(ACCENT, from_px, {(x) - 3, y}, {(x) + 3, y}, {(x) + 5, (y) + 10}, {x, (y) + 28}, {(x) - 5, (y) + 10})
#define FAR_OAK(from_px, x, y) \
    PIECE(DARK, from_px, {(x) - 1, y}, {(x) + 1, (y) + 6}), OVAL(BLOOM_LIT, from_px, x, (y) + 12, 9, 8)
static const FlatPiece knoll_pieces[] = {
    PIECE(NEAR, 0, {-112,0}, {112,0}, {58,38}, {24,52}, {0,55}, {-24,52}, {-56,38}),
    PIECE(NEAR_LIT, 0, {36,0}, {112,0}, {58,38}, {24,52}, {0,55}, {6,28}),
    FAR_POPLAR(0, -14, 50), FAR_POPLAR(20, -28, 46), FAR_POPLAR(40, 46, 40), FAR_POPLAR(40, 30, 20), FAR_POPLAR(40, -56, 22),
    FAR_OAK(24, 10, 52), FAR_OAK(50, -44, 40), FAR_OAK(50, -22, 22),
    DOME(MIST, 0, -54, -2, 68, 15),
    DOME(MIST, 0, 54, -2, 68, 21),
};
static const FlatProp knoll = BACKDROP_ART(knoll_pieces, 122, 78, -2);

static const FlatPiece windmill_pieces[] = {
    PIECE(WALL, 0, {-22,-20}, {22,-20}, {12,60}, {-12,60}),
    PIECE(ROCK_LIT, 20, {-22,-20}, {-9,-20}, {-5,60}, {-12,60}),
    PIECE(ROOF, 0, {-15,60}, {15,60}, {10,71}, {0,77}, {-10,71}),
    PIECE(WOOD, 20, {-4,-8}, {7,-8}, {7,8}, {2,12}, {-4,8}),
    PIECE(WOOD, 40, {-2,28}, {4,37}),
    PIECE(WOOD, 0, {-43,28}, {-41,26}, {43,96}, {41,98}),
    PIECE(WOOD, 0, {34,19}, {36,21}, {-34,105}, {-36,103}),
    PIECE(MARK, 0, {10,72}, {41,98}, {34,106}, {4,79}),
    PIECE(MARK, 0, {-10,72}, {-36,103}, {-44,96}, {-17,66}),
    PIECE(MARK, 0, {-10,52}, {-41,26}, {-34,18}, {-4,45}),
    PIECE(MARK, 0, {10,52}, {36,21}, {44,28}, {17,58}),
};
static const FlatProp windmill = ROADSIDE_ART(windmill_pieces, 44, 106, -20);

static const FlatPiece toadstools_pieces[] = {
    PIECE(WALL, 0, {-13,-4}, {-6,15}), PIECE(LEAF_LIT, 0, {-26,14}, {7,14}, {1,25}, {-9,29}, {-20,25}),
    PIECE(WALL, 0, {13,-4}, {18,8}),   PIECE(LEAF_LIT, 0, {5,7}, {26,7}, {22,15}, {15,17}, {9,15}),
    PIECE(WALL, 0, {-9,22}, {-5,19}, {-1,22}, {-5,25}),
};
static const FlatProp toadstools = FLAT_PROP(toadstools_pieces, 26, 29, -4, 0.014f);

const SlopeLandscape slope_woods = {
    .name = "AMBER WOODS",
    .inks = {
        [INK_SKY] = 0x2898A8, [INK_HORIZON] = 0xFFE8B0, [INK_SUN] = 0xFFFFF0,
        [INK_CLOUD] = 0xFFF4D8, [INK_CLOUD_SHADE] = 0xF8D0A8,
        [INK_FAR] = 0xC0A0A0, [INK_FAR_LIT] = 0xE8BC98, [INK_SNOW] = 0xFFF4E0, [INK_SNOW_SHADE] = 0xD8B8B0,
        [INK_NEAR] = 0xC07058, [INK_NEAR_LIT] = 0xF0A048,
        [INK_VALLEY] = 0x58B0B8, [INK_FIELD] = 0x4890A0, [INK_WATER] = 0xB0E4D8,
        [INK_ACCENT] = 0xC84840, [INK_DARK] = 0x684860, [INK_GLINT] = 0xFFFFFF,
        [INK_MIST] = 0xF8DCC8, [INK_MIST_LIT] = 0xFFF4E4,
        [INK_GROUND] = 0xA85828, [INK_GROUND_LIT] = 0xF8B838, [INK_ROCK] = 0x684058, [INK_ROCK_LIT] = 0xD89870,
        [INK_LEAF] = 0x881838, [INK_LEAF_LIT] = 0xC83030, [INK_BLOOM] = 0xE06810, [INK_BLOOM_LIT] = 0xFFB020,
        [INK_WOOD] = 0x482030, [INK_WALL] = 0xFFECD0, [INK_ROOF] = 0x287880,
        [INK_ROAD] = 0x403048, [INK_MARK] = 0xFFF4E0, [INK_KERB] = 0x28A8C8, [INK_LAMP] = 0xFFF0B0,
        [INK_LIGHT] = 0xFFF8E8, [INK_SHADE] = 0x9878A8,
    },
    .sky = {
        /*                y               scale */
        {&slope_sun,     {0.13f, 0.13f}, {1.5f, 1.5f}, .x = 0.5f},
        {&slope_cumulus, {0.45f, 1},     {1.8f, 3},    .spacing = 0.5f, .drift = 0.008f, .mirrors = true},
        {&slope_streak,  {0.12f, 0.34f}, {1.1f, 2},    .spacing = 0.6f, .drift = 0.004f, .mirrors = true},
        {&slope_birds,   {0.14f, 0.24f}, {0.8f, 1},    .spacing = 1.7f, .drift = 0.02f, .large_only = true},
        {&down,          {0, 0},         {1.3f, 2.5f}, .spacing = 0.4f},
    },
    .valley = {
        {&slope_ripples,   {-0.03f, -0.13f},   {0.4f, 1},    .spacing = 0.4f},
        {&slope_ripples,   {-0.02f, -0.14f},   {0.2f, 0.7f}, .spacing = 0.11f, .drift = 0.002f, .large_only = true},
        {&headland,        {-0.004f, -0.016f}, {1, 1.5f},    .spacing = 0.42f},
        {&castle,          {-0.075f, -0.075f}, {1.8f, 1.8f}, .x = -0.33f},
        {&boat,            {-0.06f, -0.115f},  {0.3f, 0.55f}, .spacing = 0.55f, .drift = 0.004f},
        {&treetops,        {-0.17f, -0.17f},   {0.8f, 1.2f}, .spacing = 0.3f, .mirrors = true},
        {&slope_cloud_bank, {-0.18f, -0.18f},  {0.6f, 1},    .spacing = 0.25f, .mirrors = true, .large_only = true},
        {&slope_mist_bank, {-0.175f, -0.175f}, {1, 1.4f},    .spacing = 0.27f},
    },
    .mist_art = &slope_billow,
    .peak = &knoll,
    .plants = {&slope_oak, &slope_oak, &slope_oak, &slope_poplar, &slope_poplar, &slope_poplar, &slope_pine, &slope_bush},
    .building = &windmill,
    .ground_cover = &toadstools,
};
/* clang-format on */
