/* Shorthand for the racer's flat drawings. Light comes from the left. */
#pragma once

#include "common/flat_prop.h"
#include "race/landscapes/inks.h"

/* clang-format off */

/* When a piece is shown, by its drawing's height in pixels. FAR pieces stand in for NEAR ones. */
#define ALWAYS 0, 0
#define FAR 0, 22
#define MIDWAY 10, 0
#define NEAR 22, 0
#define CLOSE 44, 0

/* Each expands `shown` into its two numbers before FLAT_PIECE or FLAT_OVAL counts arguments. */
#define PIECE(ink, shown, ...) EXPANDED(FLAT_PIECE, INK_##ink, shown, __VA_ARGS__)
#define OVAL(ink, shown, ...) EXPANDED(FLAT_OVAL, INK_##ink, shown, __VA_ARGS__)
#define EXPANDED(macro, ...) macro(__VA_ARGS__)

/* The drawings of a building's bays, 100 units wide and 68 high, and of what tops its front. */
#define BAY(pieces) FLAT_PROP(pieces, 100, 68, 0, 0.05f)
#define CROWN(pieces, top) FLAT_PROP(pieces, 88, top, -40, 0.1f)

/* A board from (-64, 48) to (64, 112), on two legs. */
#define BILLBOARD(pieces) FLAT_PROP(pieces, 70, 124, 0, 0.06f)
#define BILLBOARD_FRAME(legs, frame)                                                               \
    PIECE(legs, ALWAYS, {-41, 0}, {-34, 46}), PIECE(legs, ALWAYS, {34, 0}, {41, 46}),              \
    PIECE(legs, NEAR, {-34, 16}, {34, 20}), PIECE(frame, ALWAYS, {-68, 44}, {68, 116})

/* Block letters for signs, 12 units wide and 20 high, from their lower left corner. */
#define STROKE(ink, x, y, left, low, right, high)                                                  \
    PIECE(ink, CLOSE, {(x) + (left), (y) + (low)}, {(x) + (right), (y) + (high)})
#define SLANT(ink, x, y, from_x, from_y, to_x, to_y)                                               \
    PIECE(ink, CLOSE, {(x) + (from_x), (y) + (from_y)}, {(x) + (from_x) + 4, (y) + (from_y)},      \
          {(x) + (to_x) + 4, (y) + (to_y)}, {(x) + (to_x), (y) + (to_y)})
#define STEM(...) STROKE(__VA_ARGS__, 0, 0, 4, 20)
#define RIGHT_STEM(...) STROKE(__VA_ARGS__, 8, 0, 12, 20)
#define TOP_BAR(...) STROKE(__VA_ARGS__, 0, 16, 12, 20)
#define CROSS_BAR(...) STROKE(__VA_ARGS__, 0, 8, 12, 12)
#define FOOT_BAR(...) STROKE(__VA_ARGS__, 0, 0, 12, 4)
#define LETTER_A(...) LETTER_F(__VA_ARGS__), RIGHT_STEM(__VA_ARGS__)
#define LETTER_C(...) LETTER_L(__VA_ARGS__), TOP_BAR(__VA_ARGS__)
#define LETTER_E(...) LETTER_F(__VA_ARGS__), FOOT_BAR(__VA_ARGS__)
#define LETTER_F(...) STEM(__VA_ARGS__), TOP_BAR(__VA_ARGS__), CROSS_BAR(__VA_ARGS__)
#define LETTER_H(...) STEM(__VA_ARGS__), RIGHT_STEM(__VA_ARGS__), CROSS_BAR(__VA_ARGS__)
#define LETTER_I(...) STROKE(__VA_ARGS__, 4, 0, 8, 20), TOP_BAR(__VA_ARGS__), FOOT_BAR(__VA_ARGS__)
#define LETTER_K(...)                                                                              \
    STEM(__VA_ARGS__), SLANT(__VA_ARGS__, 3, 10, 9, 20), SLANT(__VA_ARGS__, 3, 10, 9, 0)
#define LETTER_L(...) STEM(__VA_ARGS__), FOOT_BAR(__VA_ARGS__)
#define LETTER_M(...) /* 16 wide */                                                                \
    STEM(__VA_ARGS__), STROKE(__VA_ARGS__, 12, 0, 16, 20), SLANT(__VA_ARGS__, 6, 7, 1, 20),        \
    SLANT(__VA_ARGS__, 6, 7, 11, 20)
#define LETTER_O(...) LETTER_C(__VA_ARGS__), RIGHT_STEM(__VA_ARGS__)
#define LETTER_R(...)                                                                              \
    LETTER_F(__VA_ARGS__), STROKE(__VA_ARGS__, 8, 8, 12, 20), SLANT(__VA_ARGS__, 4, 8, 9, 0)
#define LETTER_S(...)                                                                              \
    TOP_BAR(__VA_ARGS__), CROSS_BAR(__VA_ARGS__), FOOT_BAR(__VA_ARGS__),                           \
    STROKE(__VA_ARGS__, 0, 8, 4, 20), STROKE(__VA_ARGS__, 8, 0, 12, 12)
#define LETTER_T(...) STROKE(__VA_ARGS__, 4, 0, 8, 20), TOP_BAR(__VA_ARGS__)
#define LETTER_U(...) LETTER_L(__VA_ARGS__), RIGHT_STEM(__VA_ARGS__)

/* clang-format on */
