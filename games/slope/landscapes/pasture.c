/* Alpine meadows at noon, over a sea of cloud. */
#include "slope/landscapes/definition.h"
#include "slope/landscapes/shared_art.h"

/* clang-format off */
static const FlatPiece horn_pieces[] = {
    PIECE(FAR, 0, {-120,0}, {120,0}, {42,66}, {0,100}, {-42,68}),
    PIECE(FAR_LIT, 0, {30,0}, {120,0}, {42,66}, {0,100}, {-8,55}),
    PIECE(SNOW_SHADE, 0, {0,100}, {-42,68}, {-6,60}),
    PIECE(SNOW, 0, {0,100}, {-6,64}, {14,52}, {38,69}),
    PIECE(SNOW_SHADE, 50, {-36,68}, {-40,48}, {-20,66}),
    PIECE(SNOW, 50, {22,62}, {44,40}, {36,69}),
    PIECE(FAR, 50, {42,66}, {58,16}, {76,0}, {54,46}),
    PIECE(FAR_LIT, 50, {-42,44}, {-50,0}, {-26,0}),
};
static const FlatProp horn = BACKDROP_ART(horn_pieces, 120, 100, 0);

static const FlatPiece foothill_pieces[] = {
    PIECE(NEAR, 0, {-120,0}, {120,0}, {48,30}, {0,46}, {-44,32}),
    PIECE(NEAR_LIT, 0, {36,0}, {120,0}, {48,30}, {0,46}, {-8,26}),
    PIECE(DARK, 20, {-70,-1}, {-60,-1}, {-65,15}),
    PIECE(DARK, 20, {-58,-3}, {-46,-3}, {-52,17}),
    PIECE(DARK, 20, {50,-2}, {60,-2}, {55,13}),
    PIECE(DARK, 20, {62,-1}, {70,-1}, {66,11}),
};
static const FlatProp foothill = BACKDROP_ART(foothill_pieces, 120, 46, -3);

static const FlatPiece field_pieces[] = {
    PIECE(FIELD, 0, {-100,1}, {-20,-13}, {100,-3}, {30,13}),
};
static const FlatProp field = BACKDROP_ART(field_pieces, 100, 13, -13);

static const FlatPiece village_pieces[] = {
    PIECE(SNOW, 0, {-60,0}, {-30,14}), PIECE(ACCENT, 0, {-64,14}, {-26,14}, {-34,25}, {-56,25}),
    PIECE(SNOW, 0, {-8,0}, {6,44}),    PIECE(ACCENT, 0, {-11,44}, {9,44}, {-1,72}),
    PIECE(SNOW, 0, {6,0}, {36,18}),    PIECE(ACCENT, 0, {6,18}, {40,18}, {32,30}, {6,30}),
    PIECE(SNOW, 0, {52,-10}, {80,4}),  PIECE(ACCENT, 0, {48,4}, {84,4}, {66,18}),
};
static const FlatProp village = BACKDROP_ART(village_pieces, 84, 72, -10);

static const FlatPiece balloon_pieces[] = {
    PIECE(DARK, 0, {-5,0}, {5,0}, {6,9}, {-6,9}),
    PIECE(ACCENT, 0, {-8,14}, {8,14}, {34,54}, {40,76}, {35,96}, {22,109}, {7,114}, {-7,114},
                     {-22,109}, {-35,96}, {-40,76}, {-34,54}),
    PIECE(SUN, 0, {-5,14}, {5,14}, {20,54}, {23,76}, {19,100}, {7,114}, {-7,114}, {-19,100}, {-23,76}, {-20,54}),
    PIECE(ACCENT, 0, {-2,14}, {2,14}, {8,76}, {3,114}, {-3,114}, {-8,76}),
};
static const FlatProp balloon = BACKDROP_ART(balloon_pieces, 40, 114, 0);

static const FlatPiece crag_pieces[] = {
    PIECE(FAR, 0, {-90,0}, {90,0}, {36,64}, {0,100}, {-32,68}),
    PIECE(ROCK_LIT, 0, {24,0}, {90,0}, {36,64}, {0,100}, {-7,55}),
    PIECE(SNOW_SHADE, 0, {0,100}, {-32,68}, {-5,62}),
    PIECE(SNOW, 0, {0,100}, {-5,66}, {11,54}, {30,70}),
    DOME(MIST, 0, -50, -2, 65, 15),
    DOME(MIST, 0, 50, -2, 65, 25),
};
static const FlatProp crag = BACKDROP_ART(crag_pieces, 115, 100, -2);

static const FlatPiece chalet_pieces[] = {
    PIECE(WALL, 0, {-24,-20}, {24,10}),
    PIECE(WOOD, 0, {-24,10}, {24,10}, {24,30}, {0,48}, {-24,30}),
    PIECE(ROOF, 0, {-33,25}, {-29,22}, {0,46}, {0,53}),
    PIECE(ROOF, 0, {33,25}, {29,22}, {0,46}, {0,53}),
    PIECE(LAMP, 0, {-17,17}, {-7,26}), PIECE(LAMP, 0, {7,17}, {17,26}),
    PIECE(LAMP, 20, {-3,32}, {3,38}),
    PIECE(ROOF, 20, {-27,10}, {27,14}),
    PIECE(WOOD, 20, {-5,-12}, {5,5}),
    PIECE(ROCK, 40, {-19,-3}, {-11,5}), PIECE(ROCK, 40, {11,-3}, {19,5}),
};
static const FlatProp chalet = ROADSIDE_ART(chalet_pieces, 33, 53, -20);

const SlopeLandscape slope_pasture = {
    .name = "HIGH PASTURE",
    .inks = {
        [INK_SKY] = 0x1C78E8, [INK_HORIZON] = 0xA8E4F8, [INK_SUN] = 0xFFFCE0,
        [INK_CLOUD] = 0xF4FCFF, [INK_CLOUD_SHADE] = 0xC0DCF8,
        [INK_FAR] = 0x6898D8, [INK_FAR_LIT] = 0x90BCEC, [INK_SNOW] = 0xF8FCFF, [INK_SNOW_SHADE] = 0xB0CCF0,
        [INK_NEAR] = 0x4890A8, [INK_NEAR_LIT] = 0x68B4B0,
        [INK_VALLEY] = 0x70C0A0, [INK_FIELD] = 0xA0DCA8, [INK_WATER] = 0x58A8F0,
        [INK_ACCENT] = 0xF06868, [INK_DARK] = 0x307088, [INK_GLINT] = 0xFFFFFF,
        [INK_MIST] = 0xD0ECF8, [INK_MIST_LIT] = 0xF0F8FF,
        [INK_GROUND] = 0x188860, [INK_GROUND_LIT] = 0x90D848, [INK_ROCK] = 0x48588C, [INK_ROCK_LIT] = 0xB8BCCC,
        [INK_LEAF] = 0x085058, [INK_LEAF_LIT] = 0x189068, [INK_BLOOM] = 0x188040, [INK_BLOOM_LIT] = 0x78C838,
        [INK_WOOD] = 0x603C40, [INK_WALL] = 0xF8F4E8, [INK_ROOF] = 0xB84038,
        [INK_ROAD] = 0x384068, [INK_MARK] = 0xF8F8FF, [INK_KERB] = 0xFFC828, [INK_LAMP] = 0xFFE890,
        [INK_LIGHT] = 0xFFFFFF, [INK_SHADE] = 0x8888C0,
    },
    .sky = {
        /*                y               scale */
        {&slope_sun,     {0.2f, 0.2f},   {1.9f, 1.9f}, .x = 0.36f},
        {&slope_cumulus, {0.45f, 1},     {1.8f, 3},    .spacing = 0.45f, .drift = 0.008f, .mirrors = true},
        {&slope_cumulus, {0.14f, 0.34f}, {0.9f, 1.5f}, .spacing = 0.62f, .drift = 0.004f, .mirrors = true},
        {&horn,          {0, 0},         {1.2f, 2.1f}, .spacing = 0.29f},
    },
    .valley = {
        {&field,            {-0.035f, -0.15f},  {0.3f, 1.3f},   .spacing = 0.2f},
        {&field,            {-0.03f, -0.15f},   {0.25f, 1},     .spacing = 0.07f, .mirrors = true, .large_only = true},
        {&slope_river,      {-0.015f, -0.015f}, {1.25f, 1.25f}, .spacing = 1.5f, .mirrors = true},
        {&foothill,         {-0.015f, -0.03f},  {1, 1.4f},      .spacing = 0.36f},
        {&village,          {-0.06f, -0.1f},    {0.3f, 0.45f},  .spacing = 0.7f, .large_only = true},
        {&slope_cloud_bank, {-0.175f, -0.175f}, {0.9f, 1.6f},   .spacing = 0.21f, .mirrors = true},
        {&slope_mist_bank,  {-0.175f, -0.175f}, {1.1f, 1.7f},   .spacing = 0.27f},
        {&balloon,          {0.04f, -0.11f},    {0.45f, 0.8f},  .spacing = 1.1f, .drift = -0.003f},
    },
    .mist_art = &slope_billow,
    .peak = &crag,
    .plants = {&slope_pine, &slope_pine, &slope_pine, &slope_pine, &slope_oak, &slope_oak, &slope_boulder, &slope_bush},
    .building = &chalet,
    .ground_cover = &slope_flowers,
};
/* clang-format on */
