/* Smooth text: each stroke of a glyph is a shape whose ends lean as the font says. */
#include "gfx/text.h"

#if GFX_SMOOTH
#include "gfx/font.h"
#include "gfx/multisample/cover.h"

enum { FINE_SHIFT = 8, FINE = 1 << FINE_SHIFT }; /* Places are in this many parts of a pixel */

/* One row of dots, in fine units. */
typedef struct {
    int top, bottom, baseline;
    bool italic;
} DotRow;

static int to_fine(float pixels)
{
    return round_to_int(clamp_float(pixels, -4 * GFX_MAX_SIZE, 4 * GFX_MAX_SIZE) * FINE);
}

/* How far a stroke's end leans out, at samples that are `down` below its top and `up` above its
 * bottom. */
GFX_INLINE SignedLanes lean_of(bool leans_up, bool leans_down, SignedLanes up, SignedLanes down)
{
    return -lanes_min(-up & -(int)leans_up, -down & -(int)leans_down);
}

GFX_INLINE void cover_stroke(const SampleRows *rows, DotRow dots, Stroke stroke, int left,
                             int right, Tint tint)
{
    int first = max_int(dots.top >> FINE_SHIFT, rows->top);
    int end = min_int((dots.bottom + FINE - 1) >> FINE_SHIFT, rows->bottom);
    for (int row = first; row < end; row++) {
        SignedLanes y = SAMPLE_Y * (FINE / 16) + (row * FINE + FINE / 2);
        SignedLanes down = y - dots.top, up = dots.bottom - y;
        SignedLanes x = (FINE / 2 - 1) - SAMPLE_X * (FINE / 16);
        if (dots.italic)
            x += (dots.baseline - y) >> ITALIC_SHIFT;
        Coverage coverage = {
            (x + left - lean_of(stroke.left_up, stroke.left_down, up, down)) >> FINE_SHIFT,
            (x + right + lean_of(stroke.right_up, stroke.right_down, up, down)) >> FINE_SHIFT};
        Lanes live = ~lanes_less(down, (SignedLanes){0}) & lanes_less((SignedLanes){0}, up);
        if (lanes_all(~live))
            continue;
        Reach reach = coverage_reach(&coverage, live, rows->width);
        cover_row(rows->store, rows->pixels + (row - rows->top) * rows->stride, coverage, live,
                  reach, tint);
    }
}

void cover_text(const SampleRows *rows, const SmoothText *text, uint32_t color)
{
    const uint8_t *numbers = (const uint8_t *)(text + 1);
    float dot = text->dot;
    for (int row = 0; row < TEXT_DOTS_HIGH + TEXT_DOTS_BELOW; row++) {
        DotRow dots = {to_fine(text->at.y + (float)row * dot),
                       to_fine(text->at.y + (float)(row + 1) * dot),
                       to_fine(text->at.y + TEXT_DOTS_HIGH * dot), text->italic};
        if (dots.bottom <= rows->top * FINE || dots.top >= rows->bottom * FINE)
            continue;
        for (int i = 0, edge = -1; i < text->length; i++) {
            const Glyph *glyph = &gfx_font[numbers[i]];
            edge += glyph->width + 1;
            for (StrokeFinder finder = stroke_finder(&glyph->rows[1 + row]);
                 stroke_has_next(&finder);) {
                Stroke stroke = stroke_next(&finder);
                cover_stroke(
                    rows, dots, stroke, to_fine(text->at.x + (float)(edge - stroke.left) * dot),
                    to_fine(text->at.x + (float)(edge - stroke.right) * dot), (Tint){color, 0});
            }
        }
    }
}
#endif
