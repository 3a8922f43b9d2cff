/* The gantries and signs that mark a lap, a stage and a fork, and the hill over a tunnel. */
#include "race/draw/prop_art.h"
#include "race/landscapes/art.h"

/* clang-format off */
#define GANTRY(ink)                                                                                \
    PIECE(STEEL, ALWAYS, {-97, 0}, {-91, 66}), PIECE(STEEL, ALWAYS, {91, 0}, {97, 66}),            \
    PIECE(YELLOW, NEAR, {-98, 4}, {-90, 18}), PIECE(YELLOW, NEAR, {90, 4}, {98, 18}),              \
    PIECE(ink, ALWAYS, {-99, 64}, {99, 88})
#define CHEQUER(x)                                                                                 \
    PIECE(BLACK, ALWAYS, {(x), 76}, {(x) + 10, 86}),                                               \
    PIECE(BLACK, ALWAYS, {(x) + 10, 66}, {(x) + 20, 76})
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
    PIECE(BLACK, ALWAYS, {-20, 0}, {20, 50}),
    PIECE(YELLOW, ALWAYS, {-20, 4}, {0, 16}, {0, 28}, {-20, 16}),
    PIECE(YELLOW, ALWAYS, {20, 4}, {0, 16}, {0, 28}, {20, 16}),
    PIECE(BLACK, ALWAYS, {-47, 47}, {47, 99}), PIECE(YELLOW, ALWAYS, {-44, 50}, {44, 96}),
    PIECE(BLACK, ALWAYS, {-38, 73}, {-8, 55}, {-8, 91}),
    PIECE(BLACK, ALWAYS, {38, 73}, {8, 55}, {8, 91}),
};

static const FlatPiece TRUSS[] = {
    PIECE(STEEL_LIGHT, ALWAYS, {-96, 20}, {-96, 22}, {-92, 31}, {-92, 29}),
    PIECE(STEEL_LIGHT, ALWAYS, {-96, 31}, {-96, 33}, {-92, 42}, {-92, 40}),
    PIECE(STEEL_LIGHT, ALWAYS, {-96, 42}, {-96, 44}, {-92, 53}, {-92, 51}),
    PIECE(STEEL_LIGHT, ALWAYS, {-96, 53}, {-96, 55}, {-92, 64}, {-92, 62}),
    PIECE(STEEL_LIGHT, ALWAYS, {96, 20}, {96, 22}, {92, 31}, {92, 29}),
    PIECE(STEEL_LIGHT, ALWAYS, {96, 31}, {96, 33}, {92, 42}, {92, 40}),
    PIECE(STEEL_LIGHT, ALWAYS, {96, 42}, {96, 44}, {92, 53}, {92, 51}),
    PIECE(STEEL_LIGHT, ALWAYS, {96, 53}, {96, 55}, {92, 64}, {92, 62}),
    PIECE(STEEL, ALWAYS, {-101, 88}, {101, 90}), PIECE(SHADOW, ALWAYS, {-99, 64}, {99, 65}),
    PIECE(STEEL, ALWAYS, {-94, 90}, {-93, 108}),
    PIECE(YELLOW, ALWAYS, {-93, 98}, {-77, 103}, {-93, 108}),
    PIECE(STEEL, ALWAYS, {-50, 90}, {-49, 108}),
    PIECE(CYAN, ALWAYS, {-49, 98}, {-33, 103}, {-49, 108}),
    PIECE(STEEL, ALWAYS, {-8, 90}, {-7, 108}), PIECE(RED, ALWAYS, {-7, 98}, {9, 103}, {-7, 108}),
    PIECE(STEEL, ALWAYS, {34, 90}, {35, 108}), PIECE(WHITE, ALWAYS, {35, 98}, {51, 103}, {35, 108}),
    PIECE(STEEL, ALWAYS, {78, 90}, {79, 108}), PIECE(PINK, ALWAYS, {79, 98}, {95, 103}, {79, 108}),
    OVAL(LAMP, ALWAYS, -66, 62, 3, 2), OVAL(LAMP, ALWAYS, -22, 62, 3, 2),
    OVAL(LAMP, ALWAYS, 22, 62, 3, 2), OVAL(LAMP, ALWAYS, 66, 62, 3, 2),
};

static const FlatPiece HILL_FOOT[] = {
    PIECE(HILL, ALWAYS, {-127, 0}, {-11, 0}, {-11, 10}, {-84, 10}),
    PIECE(HILL_SHADE, ALWAYS, {11, 0}, {127, 0}, {84, 10}, {11, 10}),
    PIECE(HILL_SHADE, ALWAYS, {-60, 0}, {-11, 0}, {-11, 8}, {-36, 5}),
    PIECE(HILL, ALWAYS, {30, 0}, {84, 0}, {52, 10}, {40, 7}),
    PIECE(STONE, ALWAYS, {-20, 0}, {-11, 0}, {-11, 10}, {-14, 9}),
    PIECE(STONE_SHADE, ALWAYS, {11, 0}, {21, 0}, {15, 8}, {11, 10}),
};

static const FlatPiece HILL_TOP[] = {
    PIECE(HILL, ALWAYS, {-58, 0}, {2, 0}, {0, 33}, {-14, 30}, {-34, 20}),
    PIECE(HILL_SHADE, ALWAYS, {2, 0}, {62, 0}, {40, 16}, {18, 28}, {0, 33}),
    PIECE(STONE, NEAR, {-14, 12}, {4, 12}, {8, 18}, {-2, 27}, {-10, 22}),
    PIECE(STONE_SHADE, NEAR, {4, 12}, {24, 10}, {18, 22}, {8, 18}),
    PIECE(GROUND, ALWAYS, {-14, 0}, {-16, 10}, {-30, 16}, {-54, 6}),
    PIECE(GROUND, ALWAYS, {-54, 6}, {-84, 0}, {-14, 0}),
    PIECE(HILL, ALWAYS, {-30, 0}, {22, 0}, {14, 11}, {4, 13}, {-10, 12}),
    PIECE(GROUND_BAND, ALWAYS, {12, 0}, {84, 0}, {50, 5}),
    PIECE(GROUND_BAND, ALWAYS, {50, 5}, {28, 11}, {20, 9}, {12, 0}),
    PIECE(HILL_SHADE, NEAR, {-30, 0}, {-14, 0}, {-16, 10}, {-24, 6}),
    PIECE(SHADOW, NEAR, {4, 0}, {22, 0}, {14, 11}, {8, 7}),
};

const FlatProp gantry_truss_art = FLAT_PROP(TRUSS, 101, 108, 0, 0.1f);
const FlatProp hill_foot_art = FLAT_PROP(HILL_FOOT, 127, 10, 0, 1);
const FlatProp hill_top_art = FLAT_PROP(HILL_TOP, 84, 33, 0, 1);

const FlatProp mark_art[MARK_FORK + 1] = {
    [MARK_START] = FLAT_PROP(LINE_GANTRY, 99, 88, 0, 0.1f),
    [MARK_CHECKPOINT] = FLAT_PROP(CHECKPOINT_GANTRY, 99, 88, 0, 0.1f),
    [MARK_GOAL] = FLAT_PROP(LINE_GANTRY, 99, 88, 0, 0.1f),
    [MARK_FORK_AHEAD] = FLAT_PROP(FORK_GANTRY, 99, 88, 0, 0.1f),
    [MARK_FORK] = FLAT_PROP(FORK_SIGN, 47, 99, 0, 0.05f),
};
/* clang-format on */
