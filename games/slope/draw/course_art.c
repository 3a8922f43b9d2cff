#include "slope/draw/course_art.h"

/* clang-format off */
static const FlatPiece post[] = {
    PIECE(MARK, 0, {-1,-2}, {0,5}),
    PIECE(KERB, 4, {-1,5}, {0,7}),
};
const FlatProp slope_post = ROADSIDE_ART(post, 1, 7, -2);

static const FlatPiece lamp[] = {
    PIECE(WOOD, 0, {-15,-50}, {-12,-50}, {-13,52}, {-14,52}),
    PIECE(WOOD, 11, {-14,51}, {-13,50}, {4,57}, {3,58}),
    PIECE(LAMP_GLOW, 0, {-9,55}, {5,53}, {19,55}, {5,57}),
    OVAL(LAMP_GLOW, 0, 5, 55, 5, 4),
    PIECE(LAMP, 0, {1,55}, {4,53}, {8,54}, {10,57}, {6,59}, {2,58}),
    PIECE(WOOD, 90, {0,55}, {11,57}, {7,60}, {2,59}),
};
const FlatProp slope_lamp = ROADSIDE_ART(lamp, 19, 60, -50);

static const FlatPiece bend_sign[] = {
    PIECE(WOOD, 4, {-17,-40}, {-15,8}),
    PIECE(KERB, 0, {-24,6}, {-9,22}),
    PIECE(ROAD, 5, {-22,20}, {-17,20}, {-11,14}, {-16,14}),
    PIECE(ROAD, 5, {-22,8}, {-17,8}, {-11,14}, {-16,14}),
};
const FlatProp slope_bend_sign = ROADSIDE_ART(bend_sign, 24, 22, -40);

static const FlatPiece flag[] = {
    PIECE(MARK, 0, {-14,-40}, {-12,-40}, {-12,46}, {-13,46}),
    PIECE(KERB, 0, {-13,10}, {-13,46}, {-19,44}, {-23,37}, {-23,14}),
    PIECE(MARK, 9, {-13,22}, {-13,27}, {-23,31}, {-23,26}),
};
const FlatProp slope_flag = ROADSIDE_ART(flag, 23, 46, -40);

static const FlatPiece arch[] = {
    PIECE(KERB, 0, {-72,-50}, {-62,-50}, {-62,40}, {-72,44}),
    PIECE(KERB, 0, {72,-50}, {62,-50}, {62,40}, {72,44}),
    PIECE(MARK, 0, {-72,44}, {-62,40}, {-44,62}, {-50,71}),
    PIECE(MARK, 0, {72,44}, {62,40}, {44,62}, {50,71}),
    PIECE(KERB, 0, {-50,71}, {-44,62}, {44,62}, {50,71}, {24,79}, {-24,79}),
    PIECE(MARK, 0, {-14,75}, {0,65}, {14,75}),
    PIECE(SHADOW, 0, {-64,-50}, {-62,-50}, {-62,40}, {-64,41}), PIECE(SHADOW, 0, {64,-50}, {62,-50}, {62,40}, {64,41}),
    PIECE(SHADOW, 0, {-64,41}, {-62,40}, {-44,62}, {-45,64}), PIECE(SHADOW, 0, {64,41}, {62,40}, {44,62}, {45,64}),
    PIECE(SHADOW, 0, {-45,64}, {-44,62}, {44,62}, {45,64}),
};
const FlatProp slope_arch = ROADSIDE_ART(arch, 72, 79, -50);

static const FlatPiece best_banner[] = {
    PIECE(GOLD, 0, {-64,-50}, {-60,80}), PIECE(GOLD, 0, {60,-50}, {64,80}),
    PIECE(GOLD, 0, {-60,56}, {60,78}),
    /* B */
    PIECE(OUTLINE, 14, {-32,59}, {-22,59}, {-19,62}, {-19,72}, {-22,75}, {-32,75}),
    PIECE(GOLD, 14, {-28,62}, {-23,65}), PIECE(GOLD, 14, {-28,69}, {-23,72}),
    PIECE(GOLD, 14, {-21,67}, {-18,64}, {-18,70}),
    /* E */
    PIECE(OUTLINE, 14, {-15,59}, {-3,75}), PIECE(GOLD, 14, {-11,62}, {-2,65}), PIECE(GOLD, 14, {-11,69}, {-2,72}),
    /* S */
    PIECE(OUTLINE, 14, {1,59}, {12,59}, {14,61}, {14,75}, {3,75}, {1,73}),
    PIECE(GOLD, 14, {0,62}, {10,65}), PIECE(GOLD, 14, {5,69}, {15,72}),
    /* T */
    PIECE(OUTLINE, 14, {18,72}, {32,75}), PIECE(OUTLINE, 14, {23,59}, {27,73}),
};
const FlatProp slope_best_banner = ROADSIDE_ART(best_banner, 64, 80, -50);

static const FlatPiece gem[] = {
    PIECE(OUTLINE, 14, {0,14}, {26,50}, {15,68}, {-15,68}, {-26,50}),
    PIECE(REWARD, 0, {0,19}, {22,50}, {13,65}, {-13,65}, {-22,50}),
    PIECE(REWARD_DEEP, 8, {0,19}, {-7,50}, {-22,50}),
    PIECE(WHITE, 5, {-7,50}, {22,50}, {13,65}, {-4,65}),
    PIECE(REWARD, 24, {7,50}, {22,50}, {13,65}),
};
const FlatProp slope_gem = FLAT_PROP(gem, 26, 68, 0, 0.022f);

#define FACE_ART(pieces) FLAT_PROP(pieces, 50, 100, 0, 0.01f)

static const FlatPiece cross_mark[] = {
    PIECE(DANGER, 0, {-50,0}, {-32,0}, {50,82}, {50,100}, {32,100}, {-50,18}),
    PIECE(DANGER, 0, {50,0}, {50,18}, {-32,100}, {-50,100}, {-50,82}, {32,0}),
    PIECE(OUTLINE, 10, {-50,0}, {50,8}),
};
const FlatProp slope_cross_mark = FACE_ART(cross_mark);

static const FlatPiece chevron_mark[] = {
    PIECE(DANGER, 0, {-44,0}, {2,0}, {44,52}, {-2,52}),
    PIECE(DANGER, 0, {-2,52}, {44,52}, {2,100}, {-44,100}),
    PIECE(OUTLINE, 14, {-50,0}, {50,10}),
};
const FlatProp slope_chevron_mark = FACE_ART(chevron_mark);

static const FlatPiece sliding_mark[] = {
    PIECE(DANGER, 0, {-47,54}, {-17,14}, {-17,94}),
    PIECE(DANGER, 0, {47,54}, {17,94}, {17,14}),
    PIECE(DANGER, 0, {-18,38}, {18,70}),
    PIECE(OUTLINE, 10, {-50,0}, {50,9}),
};
const FlatProp slope_sliding_mark = FACE_ART(sliding_mark);

static const FlatPiece helmet_icon[] = {
    FLAT_PIECE(0, 0, 0, {-16,0}, {-4,0}, {18,6}, {14,18}, {7,24}, {-2,26}, {-11,22}, {-16,13}),
    FLAT_PIECE(1, 0, 0, {-13,3}, {-5,3}, {14,8}, {12,16}, {6,21}, {-2,23}, {-9,20}, {-13,12}),
    FLAT_PIECE(2, 0, 0, {-13,9}, {13,12}, {12,16}, {-12,14}),
};
const FlatProp slope_helmet_icon = FLAT_PROP(helmet_icon, 18, 26, 0, 1);
/* clang-format on */
