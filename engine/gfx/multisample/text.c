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
    return lanes_max(up & -(int)leans_up, down & -(int)leans_down);
}

GFX_INLINE Lanes column_of(SignedLanes fine, int width)
{
    return (Lanes)lanes_min(lanes_max(fine, signed_lanes_of(0)), signed_lanes_of(width * FINE))
           << (16 - FINE_SHIFT);
}

GFX_INLINE void cover_stroke(const SampleRows *rows, DotRow dots, Stroke stroke, int left,
                             int right, Tint tint)
{
    int first = max_int((dots.top + FINE / SAMPLES / 2 - 1) >> FINE_SHIFT, rows->top);
    int end = min_int((dots.bottom + FINE - 1) >> FINE_SHIFT, rows->bottom);
    if (first >= end)
        return;
    ConvexRows shape;
    shape.first = max_int((dots.top - first * FINE + FINE / SAMPLES / 2 - 1) / (FINE / SAMPLES), 0);
    shape.end = min_int((dots.bottom - first * FINE + FINE / SAMPLES / 2 - 1) / (FINE / SAMPLES),
                        (end - first) * SAMPLES);
    for (int row = first; row < end; row += 2) {
        SignedLanes y =
            PAIR_Y * (FINE / 16) + ((SignedLanes)PAIR_LOWER & FINE) + (row * FINE + FINE / 2);
        SignedLanes down = y - dots.top, up = dots.bottom - y;
        SignedLanes x = (FINE / 2 - 1) - PAIR_X * (FINE / 16);
        if (dots.italic)
            x += (dots.baseline - y) >> ITALIC_SHIFT;
        shape.lefts[(row - first) / 2] =
            column_of(x + left - lean_of(stroke.left_up, stroke.left_down, up, down), rows->width);
        shape.rights[(row - first) / 2] = column_of(
            x + right + lean_of(stroke.right_up, stroke.right_down, up, down), rows->width);
    }
    SampleRows own = *rows;
    own.place += (first - rows->top) * rows->stride;
    if (shape.first < shape.end)
        cover_shape(&own, &shape, tint);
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
