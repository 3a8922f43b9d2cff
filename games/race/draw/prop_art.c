#include "race/draw/prop_art.h"

/* clang-format off */
/* By the prop's height in pixels: a piece is shown ALWAYS, or NEAR, or stands in for those when FAR. */
#define ALWAYS 0, 0
#define FAR 0, 22
#define NEAR 22, 0
#define PIECE(ink, ...) PIECE_SHOWN(INK_##ink, __VA_ARGS__)
#define PIECE_SHOWN(...) FLAT_PIECE(__VA_ARGS__)

static const FlatPiece PINE[] = {
    PIECE(BARK, ALWAYS, {-3, 0}, {3, 18}),
    PIECE(PINE_SHADE, FAR, {-28, 14}, {28, 14}, {0, 116}),
    PIECE(PINE_SHADE, NEAR, {-2, 11}, {31, 16}, {0, 72}),
    PIECE(PINE, NEAR, {-31, 16}, {-2, 11}, {0, 72}),
    PIECE(PINE_SHADE, NEAR, {3, 39}, {24, 44}, {0, 94}),
    PIECE(PINE, NEAR, {-24, 44}, {3, 39}, {0, 94}),
    PIECE(PINE_SHADE, NEAR, {-1, 68}, {16, 72}, {0, 116}),
    PIECE(PINE, NEAR, {-16, 72}, {-1, 68}, {0, 116}),
};

static const FlatPiece TREE[] = {
    PIECE(BARK, ALWAYS, {-4, 0}, {4, 0}, {2, 30}, {-2, 30}),
    PIECE(LEAF, FAR, {-18, 24}, {20, 23}, {33, 40}, {12, 73}, {-10, 73}, {-33, 42}),
    PIECE(LEAF_SHADE, NEAR, {-2, 22}, {20, 21}, {32, 30}, {33, 45}, {22, 57}, {-4, 50}, {-12, 30}),
    PIECE(LEAF, NEAR, {-12, 40}, {8, 38}, {21, 48}, {21, 63}, {10, 74}, {-7, 75}, {-19, 64}),
    PIECE(LEAF, NEAR, {-22, 25}, {-8, 25}, {2, 35}, {-2, 50}, {-19, 56}, {-31, 48}, {-33, 34}),
    PIECE(LEAF_LIGHT, NEAR, {-16, 62}, {-4, 58}, {9, 64}, {7, 72}, {-6, 73}),
    PIECE(LEAF_LIGHT, NEAR, {-30, 42}, {-20, 41}, {-11, 48}, {-19, 54}, {-28, 48}),
};

static const FlatPiece PALM[] = {
    PIECE(BARK_LIGHT, ALWAYS, {-4, 0}, {3, 0}, {4, 42}, {-1, 43}),
    PIECE(BARK_LIGHT, ALWAYS, {-1, 43}, {4, 42}, {13, 82}, {10, 83}),
    PIECE(BARK, NEAR, {0, 0}, {3, 0}, {4, 42}, {2, 42}),
    PIECE(LEAF_SHADE, ALWAYS, {12, 84}, {-3, 80}, {-11, 60}, {1, 74}),
    PIECE(LEAF_SHADE, ALWAYS, {12, 84}, {27, 78}, {33, 58}, {22, 73}),
    PIECE(LEAF, FAR, {-21, 78}, {12, 83}, {44, 76}, {28, 97}, {-4, 98}),
    PIECE(LEAF, NEAR, {12, 83}, {-7, 92}, {-24, 76}, {-6, 84}),
    PIECE(LEAF, NEAR, {12, 83}, {31, 91}, {47, 73}, {30, 83}),
    PIECE(LEAF_LIGHT, NEAR, {12, 83}, {3, 99}, {-15, 99}, {0, 92}),
    PIECE(LEAF_LIGHT, NEAR, {12, 83}, {21, 100}, {39, 98}, {24, 92}),
    PIECE(LEAF, NEAR, {12, 82}, {8, 95}, {12, 108}, {15, 95}),
};

static const FlatPiece CACTUS[] = {
    PIECE(LEAF, ALWAYS, {-22, 44}, {-14, 36}, {0, 36}, {0, 45}, {-22, 47}),
    PIECE(LEAF, ALWAYS, {-22, 44}, {-13, 44}, {-13, 72}, {-17, 76}, {-22, 72}),
    PIECE(LEAF_SHADE, ALWAYS, {22, 60}, {14, 52}, {0, 52}, {0, 61}, {22, 63}),
    PIECE(LEAF_SHADE, ALWAYS, {22, 60}, {13, 60}, {13, 86}, {17, 90}, {22, 86}),
    PIECE(LEAF, ALWAYS, {-7, 0}, {7, 0}, {7, 102}, {3, 108}, {-3, 108}, {-7, 102}),
    PIECE(LEAF_SHADE, NEAR, {2, 0}, {7, 102}),
};

static const FlatPiece BUSH[] = {
    PIECE(LEAF_SHADE, ALWAYS, {-30, 0}, {34, 0}, {37, 12}, {26, 25}, {8, 28}, {-30, 12}),
    PIECE(LEAF, ALWAYS, {-32, 0}, {10, 0}, {15, 18}, {3, 33}, {-18, 34}, {-35, 17}),
    PIECE(LEAF_LIGHT, NEAR, {-29, 19}, {-13, 18}, {-3, 30}, {-17, 31}),
};

static const FlatPiece ROCK[] = {
    PIECE(STONE_SHADE, ALWAYS, {4, 0}, {32, 0}, {27, 21}, {9, 36}),
    PIECE(STONE, ALWAYS, {-33, 0}, {4, 0}, {9, 36}, {-14, 33}, {-28, 17}),
    PIECE(STONE_LIGHT, NEAR, {-28, 17}, {-8, 21}, {9, 36}, {-14, 33}),
};

static const FlatPiece BUTTE[] = {
    PIECE(CLAY, ALWAYS, {-33, 26}, {10, 26}, {8, 92}, {-20, 92}, {-28, 84}),
    PIECE(CLAY_SHADE, ALWAYS, {10, 26}, {31, 26}, {25, 86}, {8, 92}),
    PIECE(CLAY_LIGHT, ALWAYS, {-62, 0}, {24, 0}, {10, 26}, {-33, 26}),
    PIECE(CLAY, ALWAYS, {24, 0}, {60, 0}, {31, 26}, {10, 26}),
    PIECE(CLAY_LIGHT, NEAR, {-29, 66}, {9, 66}, {9, 71}, {-29, 71}),
};

static const FlatPiece LAMP[] = {
    PIECE(STEEL, ALWAYS, {-1, 0}, {1, 76}),
    PIECE(STEEL, NEAR, {-2, 0}, {2, 10}),
    PIECE(STEEL, ALWAYS, {-1, 76}, {1, 75}, {14, 84}, {13, 86}),
    PIECE(GLOW, ALWAYS, {15, 83}, {9, 66}, {16, 62}, {29, 62}, {36, 66}, {30, 83}),
    PIECE(GLOW, ALWAYS, {15, 83}, {13, 75}, {18, 72}, {27, 72}, {32, 75}, {30, 83}),
    PIECE(STEEL, ALWAYS, {13, 83}, {30, 86}),
    PIECE(LAMP, ALWAYS, {16, 80}, {29, 83}),
};

static const FlatPiece CHEVRON[] = {
    PIECE(STEEL, ALWAYS, {-13, 0}, {-10, 22}),
    PIECE(STEEL, ALWAYS, {10, 0}, {13, 22}),
    PIECE(YELLOW, ALWAYS, {-20, 22}, {20, 60}),
    PIECE(BLACK, ALWAYS, {-13, 56}, {-1, 56}, {14, 41}, {2, 41}),
    PIECE(BLACK, ALWAYS, {-13, 26}, {-1, 26}, {14, 41}, {2, 41}),
};

static const FlatPiece BILLBOARD[] = {
    PIECE(STEEL, ALWAYS, {-24, 0}, {-21, 28}),
    PIECE(STEEL, ALWAYS, {21, 0}, {24, 28}),
    PIECE(WHITE, ALWAYS, {-40, 27}, {40, 69}),
    PIECE(RED, ALWAYS, {-38, 41}, {38, 67}),
    PIECE(YELLOW, ALWAYS, {-17, 41}, {17, 41}, {15, 50}, {9, 56}, {0, 59}, {-9, 56}, {-15, 50}),
    PIECE(BLUE, ALWAYS, {-38, 29}, {38, 41}),
    PIECE(WHITE, NEAR, {-14, 29}, {14, 29}, {1, 41}, {-1, 41}),
};

static const FlatPiece PARASOL[] = {
    PIECE(WHITE, ALWAYS, {-1, 0}, {1, 44}),
    PIECE(RED, ALWAYS, {-32, 42}, {32, 42}, {20, 54}, {0, 60}, {-20, 54}),
    PIECE(WHITE, NEAR, {-12, 42}, {12, 42}, {7, 54}, {0, 60}, {-7, 54}),
};

static const FlatPiece BOAT[] = {
    PIECE(WHITE, ALWAYS, {0, 12}, {0, 92}, {-32, 12}),
    PIECE(RED, ALWAYS, {3, 12}, {30, 12}, {3, 78}),
    PIECE(BLUE, ALWAYS, {-28, 0}, {25, 0}, {36, 9}, {-34, 9}),
};

#define GANTRY(ink)                                                                                \
    PIECE(STEEL, ALWAYS, {-97, 0}, {-91, 66}), PIECE(STEEL, ALWAYS, {91, 0}, {97, 66}),            \
    PIECE(ink, ALWAYS, {-99, 64}, {99, 88})
#define CHEQUER(x)                                                                                 \
    PIECE(BLACK, ALWAYS, {(x), 76}, {(x) + 10, 86}), PIECE(BLACK, ALWAYS, {(x) + 10, 66}, {(x) + 20, 76})
#define UP_ARROW(x) PIECE(WHITE, ALWAYS, {(x) - 12, 68}, {(x) + 12, 68}, {(x), 84})

static const FlatPiece LINE_GANTRY[] = {
    GANTRY(RED),
    PIECE(WHITE, ALWAYS, {-80, 66}, {80, 86}),
    CHEQUER(-80), CHEQUER(-60), CHEQUER(-40), CHEQUER(-20),
    CHEQUER(0), CHEQUER(20), CHEQUER(40), CHEQUER(60),
};

static const FlatPiece CHECKPOINT_GANTRY[] = {
    GANTRY(BLUE),
    PIECE(YELLOW, ALWAYS, {-99, 61}, {99, 64}),
    UP_ARROW(-44), UP_ARROW(0), UP_ARROW(44),
};

static const FlatPiece FORK_GANTRY[] = {
    GANTRY(GREEN),
    PIECE(WHITE, ALWAYS, {-1, 66}, {1, 86}),
    PIECE(WHITE, ALWAYS, {-72, 76}, {-56, 67}, {-56, 85}),
    PIECE(WHITE, ALWAYS, {-56, 73}, {-26, 79}),
    PIECE(WHITE, ALWAYS, {72, 76}, {56, 67}, {56, 85}),
    PIECE(WHITE, ALWAYS, {26, 73}, {56, 79}),
};

static const FlatPiece FORK_SIGN[] = {
    PIECE(STEEL, ALWAYS, {-20, 0}, {-15, 50}),
    PIECE(STEEL, ALWAYS, {15, 0}, {20, 50}),
    PIECE(YELLOW, ALWAYS, {-44, 50}, {44, 96}),
    PIECE(BLACK, ALWAYS, {-38, 73}, {-8, 55}, {-8, 91}),
    PIECE(BLACK, ALWAYS, {38, 73}, {8, 55}, {8, 91}),
};

const PropArt prop_art[PROP_COUNT] = {
    [PROP_PINE] = {FLAT_PROP(PINE, 31, 116, 0, 0.1f), false, 2.8f},
    [PROP_TREE] = {FLAT_PROP(TREE, 33, 75, 0, 0.1f), false, 2.6f},
    [PROP_PALM] = {FLAT_PROP(PALM, 47, 108, 0, 0.1f), true, 2},
    [PROP_CACTUS] = {FLAT_PROP(CACTUS, 22, 108, 0, 0.05f), false, 1.1f},
    [PROP_BUSH] = {FLAT_PROP(BUSH, 37, 34, 0, 0.04f), false, 1.7f},
    [PROP_ROCK] = {FLAT_PROP(ROCK, 33, 36, 0, 0.045f), false, 1.8f},
    [PROP_BUTTE] = {FLAT_PROP(BUTTE, 62, 92, 0, 0.26f), false, 0},
    [PROP_LAMP] = {FLAT_PROP(LAMP, 36, 93, 0, 0.1f), true, 0},
    [PROP_CHEVRON] = {FLAT_PROP(CHEVRON, 20, 60, 0, 0.06f), true, 0},
    [PROP_BILLBOARD] = {FLAT_PROP(BILLBOARD, 40, 69, 0, 0.1f), false, 0},
    [PROP_PARASOL] = {FLAT_PROP(PARASOL, 32, 60, 0, 0.05f), false, 1.5f},
    [PROP_BOAT] = {FLAT_PROP(BOAT, 36, 92, 0, 0.1f), false, 0},
};

const FlatProp mark_art[MARK_FORK + 1] = {
    [MARK_START] = FLAT_PROP(LINE_GANTRY, 99, 88, 0, 0.1f),
    [MARK_CHECKPOINT] = FLAT_PROP(CHECKPOINT_GANTRY, 99, 88, 0, 0.1f),
    [MARK_GOAL] = FLAT_PROP(LINE_GANTRY, 99, 88, 0, 0.1f),
    [MARK_FORK_AHEAD] = FLAT_PROP(FORK_GANTRY, 99, 88, 0, 0.1f),
    [MARK_FORK] = FLAT_PROP(FORK_SIGN, 44, 96, 0, 0.05f),
};
/* clang-format on */
