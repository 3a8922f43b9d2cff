#include "race/draw/prop_art.h"

/* clang-format off */
#define PIECE(ink, shown, ...)                                                                     \
    {INK_##ink, SHOWN_##shown, sizeof((int8_t[][2]){__VA_ARGS__}) / 2, {__VA_ARGS__}}

static const Piece PINE[] = {
    PIECE(BARK, ALWAYS, {-3, 0}, {3, 18}),
    PIECE(PINE_SHADE, SMALL, {-28, 14}, {28, 14}, {0, 116}),
    PIECE(PINE_SHADE, LARGE, {-2, 11}, {31, 16}, {0, 72}),
    PIECE(PINE, LARGE, {-31, 16}, {-2, 11}, {0, 72}),
    PIECE(PINE_SHADE, LARGE, {3, 39}, {24, 44}, {0, 94}),
    PIECE(PINE, LARGE, {-24, 44}, {3, 39}, {0, 94}),
    PIECE(PINE_SHADE, LARGE, {-1, 68}, {16, 72}, {0, 116}),
    PIECE(PINE, LARGE, {-16, 72}, {-1, 68}, {0, 116}),
};

static const Piece TREE[] = {
    PIECE(BARK, ALWAYS, {-4, 0}, {4, 0}, {2, 30}, {-2, 30}),
    PIECE(LEAF, SMALL, {-18, 24}, {20, 23}, {33, 40}, {12, 73}, {-10, 73}, {-33, 42}),
    PIECE(LEAF_SHADE, LARGE, {-2, 22}, {20, 21}, {32, 30}, {33, 45}, {22, 57}, {-4, 50}, {-12, 30}),
    PIECE(LEAF, LARGE, {-12, 40}, {8, 38}, {21, 48}, {21, 63}, {10, 74}, {-7, 75}, {-19, 64}),
    PIECE(LEAF, LARGE, {-22, 25}, {-8, 25}, {2, 35}, {-2, 50}, {-19, 56}, {-31, 48}, {-33, 34}),
    PIECE(LEAF_LIGHT, LARGE, {-16, 62}, {-4, 58}, {9, 64}, {7, 72}, {-6, 73}),
    PIECE(LEAF_LIGHT, LARGE, {-30, 42}, {-20, 41}, {-11, 48}, {-19, 54}, {-28, 48}),
};

static const Piece PALM[] = {
    PIECE(BARK_LIGHT, ALWAYS, {-4, 0}, {3, 0}, {4, 42}, {-1, 43}),
    PIECE(BARK_LIGHT, ALWAYS, {-1, 43}, {4, 42}, {13, 82}, {10, 83}),
    PIECE(BARK, LARGE, {0, 0}, {3, 0}, {4, 42}, {2, 42}),
    PIECE(LEAF_SHADE, ALWAYS, {12, 84}, {-3, 80}, {-11, 60}, {1, 74}),
    PIECE(LEAF_SHADE, ALWAYS, {12, 84}, {27, 78}, {33, 58}, {22, 73}),
    PIECE(LEAF, SMALL, {-21, 78}, {12, 83}, {44, 76}, {28, 97}, {-4, 98}),
    PIECE(LEAF, LARGE, {12, 83}, {-7, 92}, {-24, 76}, {-6, 84}),
    PIECE(LEAF, LARGE, {12, 83}, {31, 91}, {47, 73}, {30, 83}),
    PIECE(LEAF_LIGHT, LARGE, {12, 83}, {3, 99}, {-15, 99}, {0, 92}),
    PIECE(LEAF_LIGHT, LARGE, {12, 83}, {21, 100}, {39, 98}, {24, 92}),
    PIECE(LEAF, LARGE, {12, 82}, {8, 95}, {12, 108}, {15, 95}),
};

static const Piece CACTUS[] = {
    PIECE(LEAF, ALWAYS, {-22, 44}, {-14, 36}, {0, 36}, {0, 45}, {-22, 47}),
    PIECE(LEAF, ALWAYS, {-22, 44}, {-13, 44}, {-13, 72}, {-17, 76}, {-22, 72}),
    PIECE(LEAF_SHADE, ALWAYS, {22, 60}, {14, 52}, {0, 52}, {0, 61}, {22, 63}),
    PIECE(LEAF_SHADE, ALWAYS, {22, 60}, {13, 60}, {13, 86}, {17, 90}, {22, 86}),
    PIECE(LEAF, ALWAYS, {-7, 0}, {7, 0}, {7, 102}, {3, 108}, {-3, 108}, {-7, 102}),
    PIECE(LEAF_SHADE, LARGE, {2, 0}, {7, 102}),
};

static const Piece BUSH[] = {
    PIECE(LEAF_SHADE, ALWAYS, {-30, 0}, {34, 0}, {37, 12}, {26, 25}, {8, 28}, {-30, 12}),
    PIECE(LEAF, ALWAYS, {-32, 0}, {10, 0}, {15, 18}, {3, 33}, {-18, 34}, {-35, 17}),
    PIECE(LEAF_LIGHT, LARGE, {-29, 19}, {-13, 18}, {-3, 30}, {-17, 31}),
};

static const Piece ROCK[] = {
    PIECE(STONE_SHADE, ALWAYS, {4, 0}, {32, 0}, {27, 21}, {9, 36}),
    PIECE(STONE, ALWAYS, {-33, 0}, {4, 0}, {9, 36}, {-14, 33}, {-28, 17}),
    PIECE(STONE_LIGHT, LARGE, {-28, 17}, {-8, 21}, {9, 36}, {-14, 33}),
};

static const Piece BUTTE[] = {
    PIECE(CLAY, ALWAYS, {-33, 26}, {10, 26}, {8, 92}, {-20, 92}, {-28, 84}),
    PIECE(CLAY_SHADE, ALWAYS, {10, 26}, {31, 26}, {25, 86}, {8, 92}),
    PIECE(CLAY_LIGHT, ALWAYS, {-62, 0}, {24, 0}, {10, 26}, {-33, 26}),
    PIECE(CLAY, ALWAYS, {24, 0}, {60, 0}, {31, 26}, {10, 26}),
    PIECE(CLAY_LIGHT, LARGE, {-29, 66}, {9, 66}, {9, 71}, {-29, 71}),
};

static const Piece LAMP[] = {
    PIECE(STEEL, ALWAYS, {-1, 0}, {1, 76}),
    PIECE(STEEL, LARGE, {-2, 0}, {2, 10}),
    PIECE(STEEL, ALWAYS, {-1, 76}, {1, 75}, {14, 84}, {13, 86}),
    PIECE(LAMP, LIT, {15, 83}, {9, 66}, {16, 62}, {29, 62}, {36, 66}, {30, 83}),
    PIECE(LAMP, LIT, {15, 83}, {13, 75}, {18, 72}, {27, 72}, {32, 75}, {30, 83}),
    PIECE(STEEL, ALWAYS, {13, 83}, {30, 86}),
    PIECE(LAMP, ALWAYS, {16, 80}, {29, 83}),
};

static const Piece CHEVRON[] = {
    PIECE(STEEL, ALWAYS, {-13, 0}, {-10, 22}),
    PIECE(STEEL, ALWAYS, {10, 0}, {13, 22}),
    PIECE(YELLOW, ALWAYS, {-20, 22}, {20, 60}),
    PIECE(BLACK, ALWAYS, {-13, 56}, {-1, 56}, {14, 41}, {2, 41}),
    PIECE(BLACK, ALWAYS, {-13, 26}, {-1, 26}, {14, 41}, {2, 41}),
};

static const Piece BILLBOARD[] = {
    PIECE(STEEL, ALWAYS, {-24, 0}, {-21, 28}),
    PIECE(STEEL, ALWAYS, {21, 0}, {24, 28}),
    PIECE(WHITE, ALWAYS, {-40, 27}, {40, 69}),
    PIECE(RED, ALWAYS, {-38, 41}, {38, 67}),
    PIECE(YELLOW, ALWAYS, {-17, 41}, {17, 41}, {15, 50}, {9, 56}, {0, 59}, {-9, 56}, {-15, 50}),
    PIECE(BLUE, ALWAYS, {-38, 29}, {38, 41}),
    PIECE(WHITE, LARGE, {-14, 29}, {14, 29}, {1, 41}, {-1, 41}),
};

static const Piece PARASOL[] = {
    PIECE(WHITE, ALWAYS, {-1, 0}, {1, 44}),
    PIECE(RED, ALWAYS, {-32, 42}, {32, 42}, {20, 54}, {0, 60}, {-20, 54}),
    PIECE(WHITE, LARGE, {-12, 42}, {12, 42}, {7, 54}, {0, 60}, {-7, 54}),
};

static const Piece BOAT[] = {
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

static const Piece LINE_GANTRY[] = {
    GANTRY(RED),
    PIECE(WHITE, ALWAYS, {-80, 66}, {80, 86}),
    CHEQUER(-80), CHEQUER(-60), CHEQUER(-40), CHEQUER(-20),
    CHEQUER(0), CHEQUER(20), CHEQUER(40), CHEQUER(60),
};

static const Piece CHECKPOINT_GANTRY[] = {
    GANTRY(BLUE),
    PIECE(YELLOW, ALWAYS, {-99, 61}, {99, 64}),
    UP_ARROW(-44), UP_ARROW(0), UP_ARROW(44),
};

static const Piece FORK_GANTRY[] = {
    GANTRY(GREEN),
    PIECE(WHITE, ALWAYS, {-1, 66}, {1, 86}),
    PIECE(WHITE, ALWAYS, {-72, 76}, {-56, 67}, {-56, 85}),
    PIECE(WHITE, ALWAYS, {-56, 73}, {-26, 79}),
    PIECE(WHITE, ALWAYS, {72, 76}, {56, 67}, {56, 85}),
    PIECE(WHITE, ALWAYS, {26, 73}, {56, 79}),
};

static const Piece FORK_SIGN[] = {
    PIECE(STEEL, ALWAYS, {-20, 0}, {-15, 50}),
    PIECE(STEEL, ALWAYS, {15, 0}, {20, 50}),
    PIECE(YELLOW, ALWAYS, {-44, 50}, {44, 96}),
    PIECE(BLACK, ALWAYS, {-38, 73}, {-8, 55}, {-8, 91}),
    PIECE(BLACK, ALWAYS, {38, 73}, {8, 55}, {8, 91}),
};

const Cutout prop_cutouts[PROP_COUNT] = {
    [PROP_PINE] = {PINE, COUNT_OF(PINE), 31, 116, false, 0.1f, 2.8f},
    [PROP_TREE] = {TREE, COUNT_OF(TREE), 33, 75, false, 0.1f, 2.6f},
    [PROP_PALM] = {PALM, COUNT_OF(PALM), 47, 108, true, 0.1f, 2},
    [PROP_CACTUS] = {CACTUS, COUNT_OF(CACTUS), 22, 108, false, 0.05f, 1.1f},
    [PROP_BUSH] = {BUSH, COUNT_OF(BUSH), 37, 34, false, 0.04f, 1.7f},
    [PROP_ROCK] = {ROCK, COUNT_OF(ROCK), 33, 36, false, 0.045f, 1.8f},
    [PROP_BUTTE] = {BUTTE, COUNT_OF(BUTTE), 62, 92, false, 0.26f, 0},
    [PROP_LAMP] = {LAMP, COUNT_OF(LAMP), 36, 93, true, 0.1f, 0},
    [PROP_CHEVRON] = {CHEVRON, COUNT_OF(CHEVRON), 20, 60, true, 0.06f, 0},
    [PROP_BILLBOARD] = {BILLBOARD, COUNT_OF(BILLBOARD), 40, 69, false, 0.1f, 0},
    [PROP_PARASOL] = {PARASOL, COUNT_OF(PARASOL), 32, 60, false, 0.05f, 1.5f},
    [PROP_BOAT] = {BOAT, COUNT_OF(BOAT), 36, 92, false, 0.1f, 0},
};

const Cutout mark_cutouts[MARK_FORK + 1] = {
    [MARK_START] = {LINE_GANTRY, COUNT_OF(LINE_GANTRY), 99, 88, false, 0.1f, 0},
    [MARK_CHECKPOINT] = {CHECKPOINT_GANTRY, COUNT_OF(CHECKPOINT_GANTRY), 99, 88, false, 0.1f, 0},
    [MARK_GOAL] = {LINE_GANTRY, COUNT_OF(LINE_GANTRY), 99, 88, false, 0.1f, 0},
    [MARK_FORK_AHEAD] = {FORK_GANTRY, COUNT_OF(FORK_GANTRY), 99, 88, false, 0.1f, 0},
    [MARK_FORK] = {FORK_SIGN, COUNT_OF(FORK_SIGN), 44, 96, false, 0.05f, 0},
};
/* clang-format on */
