/* Camber's font, from ' ' to '~'. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { FONT_FIRST = ' ', FONT_GLYPHS = 95 };
enum { ITALIC_SHIFT = 2 }; /* Italics lean one pixel in four rows */

typedef struct {
    uint8_t width;
    uint8_t rows[11]; /* Nine between two empty ones; the lowest bit is the rightmost dot */
} Glyph;

extern const Glyph gfx_font[FONT_GLYPHS];

/* Neighbouring dots in one row of a glyph. */
typedef struct {
    int left, right; /* Its ends, in dots from the glyph's right edge */
    /* Whether an end leans out by a dot, towards the row above or the one below */
    bool left_up, left_down, right_up, right_down;
} Stroke;

/* The empty dots beside which a stroke steps sideways into the row `toward`, and which are half
 * filled to make the step a diagonal. A corner between two straight strokes stays square.
 * `inward` and `outward` have each dot's neighbour on the stroke's side and on the other. */
static inline unsigned stroke_steps(unsigned toward, unsigned toward_outward, unsigned away_inward)
{
    return toward & ~(toward_outward & away_inward);
}

/* Finds a row's strokes, from the right. Each row is doubled, to have an empty dot on its right. */
typedef struct {
    unsigned above, here, below;
    int bit;
} StrokeFinder;

/* `row` points into a glyph's rows. */
static inline StrokeFinder stroke_finder(const uint8_t *row)
{
    return (StrokeFinder){row[-1] * 2U, row[0] * 2U, row[1] * 2U, 1};
}

static inline bool stroke_has_next(const StrokeFinder *finder)
{
    return finder->here >> finder->bit;
}

static inline Stroke stroke_next(StrokeFinder *finder)
{
    unsigned above = finder->above, here = finder->here, below = finder->below;
    int bit = finder->bit;
    Stroke stroke;
    while (!(here >> bit & 1))
        bit++;
    stroke.right = bit - 1;
    stroke.right_up = stroke_steps(above, above << 1, below >> 1) >> (bit - 1) & 1;
    stroke.right_down = stroke_steps(below, below << 1, above >> 1) >> (bit - 1) & 1;
    while (here >> bit & 1)
        bit++;
    stroke.left = bit - 1;
    stroke.left_up = stroke_steps(above, above >> 1, below << 1) >> bit & 1;
    stroke.left_down = stroke_steps(below, below >> 1, above << 1) >> bit & 1;
    finder->bit = bit;
    return stroke;
}
