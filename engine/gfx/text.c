#include "gfx/text.h"

#include "gfx/font.h"
#include "gfx/span.h"

enum { USUAL_DOTS_WIDE = 6 };

static uint8_t glyph_number(char letter, bool capitals)
{
    int code = capitals && letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
    if (code < FONT_FIRST || code >= FONT_FIRST + FONT_GLYPHS)
        code = '?';
    return (uint8_t)(code - FONT_FIRST);
}

GFX_INLINE int width_of(const char *text, bool capitals)
{
    int width = 0;
    for (int i = 0; text[i] && i < TEXT_MAX_LENGTH; i++)
        width += gfx_font[glyph_number(text[i], capitals)].width + (i > 0);
    return width;
}

int gfx_text_width(const char *text)
{
    return width_of(text, false);
}

int gfx_capitals_width(const char *text)
{
    return width_of(text, true);
}

GFX_INLINE int length_of(const char *text)
{
    int length = 0;
    while (text[length] && length < TEXT_MAX_LENGTH)
        length++;
    return length;
}

GFX_INLINE void store_glyphs(uint8_t *glyphs, const char *text, int length, bool capitals)
{
    for (int i = 0; i < length; i++)
        glyphs[i] = glyph_number(text[i], capitals);
}

GFX_INLINE int dots_high(bool capitals)
{
    return capitals ? TEXT_DOTS_HIGH : TEXT_DOTS_HIGH + TEXT_DOTS_BELOW;
}

static void record_smooth_text(DrawList *list, Point at, float dot, const char *text,
                               TextStyle style, bool capitals)
{
    if (!(dot >= 1.0f / 16 && dot <= GFX_MAX_SIZE && at.x >= INT16_MIN &&
          at.x < (float)list->width && at.y >= INT16_MIN))
        return;
    int length = length_of(text);
    float bottom = at.y + (float)dots_high(capitals) * dot;
    SmoothText *place =
        record_figure(list, FIGURE_TEXT, style.color, pixel_from(at.y - 0.5f, list->floor),
                      pixel_from(bottom + 0.5f, list->floor),
                      sizeof *place + (length + 3) / 4 * 4 + sizeof(SmoothTail));
    if (!place)
        return;
    *place = (SmoothText){at, dot, style.italic, (uint8_t)length};
    store_glyphs((uint8_t *)(place + 1), text, length, capitals);
    ((SmoothTail *)list->next)[-1] = (SmoothTail){.color = style.color};
}

GFX_INLINE void record_text(DrawList *list, int x, int y, const char *text, TextStyle style,
                            bool capitals)
{
    if (gfx_is_smooth(list)) {
        record_smooth_text(list, (Point){(float)x, (float)y}, (float)style.dot, text, style,
                           capitals);
        return;
    }
    if (style.dot < 1 || style.dot > GFX_MAX_SIZE || x < INT16_MIN || x >= list->width ||
        y < INT16_MIN || y >= list->height)
        return;
    int length = length_of(text);
    TextPlace *place = record_figure(list, FIGURE_TEXT, style.color, max_int(y, 0),
                                     min_int(y + dots_high(capitals) * style.dot, list->floor),
                                     sizeof *place + (length + 3) / 4 * 4);
    if (!place)
        return;
    *place = (TextPlace){(int16_t)x, (int16_t)y, (int16_t)style.dot, style.italic, (uint8_t)length};
    store_glyphs((uint8_t *)(place + 1), text, length, capitals);
}

void gfx_text(DrawList *list, int x, int y, const char *text, TextStyle style)
{
    record_text(list, x, y, text, style, false);
}

void gfx_capitals(DrawList *list, int x, int y, const char *text, TextStyle style)
{
    record_text(list, x, y, text, style, true);
}

static void record_zoomed(DrawList *list, Point at, float zoom, const char *text, TextStyle style,
                          bool capitals)
{
    float dot = (float)style.dot * zoom;
    if (gfx_is_smooth(list)) {
        record_smooth_text(list, at, dot, text, style, capitals);
    } else if (dot > 0 && abs_float(at.x) + abs_float(at.y) + dot < 1e6f) {
        style.dot = max_int((int)(dot + 0.01f), 1);
        (capitals ? gfx_capitals : gfx_text)(list, round_to_int(at.x), round_to_int(at.y), text,
                                             style);
    }
}

void gfx_zoomed_text(DrawList *list, Point at, float zoom, const char *text, TextStyle style)
{
    record_zoomed(list, at, zoom, text, style, false);
}

void gfx_zoomed_capitals(DrawList *list, Point at, float zoom, const char *text, TextStyle style)
{
    record_zoomed(list, at, zoom, text, style, true);
}

/* One row of a glyph's dots, whose right edge is at x. */
static void paint_dots(const Figure *figure, const Rows *rows, const uint8_t *dots, int x, int y)
{
    const TextPlace *place = (const TextPlace *)(figure + 1);
    int dot = place->dot, base = place->y + TEXT_DOTS_HIGH * dot - 1;
    int top = max_int(y, rows->top), bottom = min_int(y + dot, rows->bottom);
    StrokeFinder finder = stroke_finder(dots);
    uint32_t pair = band_pair(figure->color, rows->swapped);
    while (stroke_has_next(&finder)) {
        Stroke stroke = stroke_next(&finder);
        int left = x - stroke.left * dot, right = x - stroke.right * dot;
        for (int row = top; row < bottom; row++) {
            int down = row - y, up = dot - 1 - down;
            int lean = place->italic ? (base - row) >> ITALIC_SHIFT : 0;
            int from =
                max_int(left + lean - max_int(stroke.left_up * up, stroke.left_down * down), 0);
            int to = min_int(right + lean + max_int(stroke.right_up * up, stroke.right_down * down),
                             rows->width);
            Rgb565 *pixels = rows->pixels + (row - rows->top) * rows->stride;
            if (from < to)
                span_fill(pixels + from, pixels + to, pair);
        }
    }
}

/* The common case on the panel: upright, one pixel a dot, and wholly inside the picture. */
static void paint_small(const Figure *figure, const Rows *rows, const uint8_t *dots, int x)
{
    Rgb565 color = (Rgb565)band_pair(figure->color, rows->swapped), *at = rows->pixels + x;
    int stride = rows->stride;
    for (const uint8_t *end = dots + rows->bottom - rows->top; dots != end; dots++, at += stride) {
        unsigned bits = *dots;
#pragma GCC unroll 6
        for (int i = 0; i < USUAL_DOTS_WIDE; i++)
            if (bits & 1U << i)
                at[-1 - i] = color;
        for (int i = USUAL_DOTS_WIDE; bits >> i; i++)
            if (bits & 1U << i)
                at[-1 - i] = color;
    }
}

void gfx_paint_text(const Figure *figure, const Rows *rows)
{
    const TextPlace *place = (const TextPlace *)(figure + 1);
    const uint8_t *numbers = (const uint8_t *)(place + 1);
    int dot = place->dot;
    int first = (rows->top - place->y) / dot, last = (rows->bottom - 1 - place->y) / dot;
    for (int i = 0, left = place->x; i < place->length; i++) {
        const Glyph *glyph = &gfx_font[numbers[i]];
        int right = left + glyph->width * dot;
        if (dot == 1 && !place->italic && left >= 0 && right <= rows->width)
            paint_small(figure, rows, &glyph->rows[1 + first], right);
        else
            for (int row = first; row <= last; row++)
                paint_dots(figure, rows, &glyph->rows[1 + row], right, place->y + row * dot);
        left = right + dot;
    }
}
