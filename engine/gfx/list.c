/* The list's memory, and the figures that need no outline. */
#include <string.h>

#include "base/opaque.h"
#include "base/shorthand.h"
#include "gfx/record.h"

void gfx_begin(DrawList *list, void *memory, size_t size, int width, int height)
{
    int longer = max_int(width, height);
    int shift = 4;
    while (longer << shift > 2 * GFX_MAX_SIZE)
        shift--;
    int guard = ((COORDINATE_MAX >> shift) - longer) / 2;
    uint8_t *end = (uint8_t *)memory + size / 4 * 4;
    *list = (DrawList){
        .width = width,
        .height = height,
        .floor = height,
        .start = memory,
        .next = memory,
        .limit = end,
        .group_limit = memory,
        .end = end,
        .shift = shift,
        .guard = guard,
        .to_pixel = (1 << shift) - 1 - (guard << shift),
        .grid = (float)(1 << shift),
        .per_grid = 1 / (float)(1 << shift),
        .bias = WHOLE_BITS + (float)((2 * guard - 1) << (shift - 1)),
    };
}

size_t gfx_bytes_used(const DrawList *list)
{
    return bytes_in_use(list) > list->peak ? bytes_in_use(list) : list->peak;
}

/* A microcontroller's memmove goes byte by byte. `step` is 1 or -1. */
GFX_INLINE void move_words(uint8_t *to, const uint8_t *from, size_t size, int step)
{
    typedef uint32_t __attribute__((may_alias)) Word;
    ptrdiff_t first = step > 0 ? 0 : (ptrdiff_t)size / 4 - 1;
#pragma GCC unroll 8
    for (ptrdiff_t i = 0; i < (ptrdiff_t)size / 4; i++) {
        uint32_t word = ((const Word *)from)[first + i * step];
        OPAQUE(word);
        ((Word *)to)[first + i * step] = word;
    }
}

/* Figures find what is borrowed by its distance from the list's end, so either part can move. */
size_t gfx_pack(DrawList *list, bool to_end)
{
    size_t gap = (size_t)(list->limit - list->next);
    if (to_end) {
        move_words(list->start + gap, list->start, (size_t)(list->next - list->start), -1);
        list->start += gap;
        list->next += gap;
    } else {
        move_words(list->next, list->limit, (size_t)(list->end - list->limit), 1);
        list->limit -= gap;
        list->end -= gap;
    }
    return bytes_in_use(list);
}

void *gfx_borrow(DrawList *list, size_t size)
{
    size = (size + 3) / 4 * 4;
    if ((size_t)(list->limit - list->next) < size && !gfx_make_room(list, size))
        return NULL;
    list->limit -= size;
    if (list->group_limit > list->limit)
        list->group_limit = list->limit;
    return list->limit;
}

void gfx_give_back(DrawList *list, size_t size)
{
    note_peak(list, 0);
    list->limit += (size + 3) / 4 * 4;
    limit_group(list);
}

void *gfx_append_to_full(DrawList *list, int style, Color color, int top, int bottom, size_t size)
{
    if (!gfx_make_room(list, sizeof(Group) + sizeof(Figure) + size))
        return NULL;
    return append_figure(list, style, color, top, bottom, size);
}

DrawList gfx_viewport_begin(DrawList *list, int left, int top, int width, int height)
{
    int right = pixel_from((float)left + (float)width, list->width);
    int bottom = pixel_from((float)top + (float)height, list->height);
    left = clamp_int(left, 0, right);
    top = clamp_int(top, 0, bottom);
    Viewport *viewport = NULL;
    if (left < right)
        viewport = record_figure(list, FIGURE_VIEWPORT, 0, top, min_int(bottom, list->floor),
                                 sizeof *viewport);
    DrawList inner;
    gfx_begin(&inner, list->next, (size_t)(list->limit - list->next), max_int(right - left, 1),
              max_int(bottom - top, 1));
    inner.viewport = viewport;
#if GFX_SMOOTH
    inner.smooth = list->smooth;
#endif
    if (viewport)
        *viewport = (Viewport){.left = (int16_t)left,
                               .top = (int16_t)top,
                               .width = (int16_t)inner.width,
                               .height = (int16_t)inner.height};
    return inner;
}

/* The viewport's figures move up against what it has borrowed, so that it is one block. */
void gfx_viewport_end(DrawList *list, const DrawList *viewport)
{
    note_peak(list, gfx_bytes_used(viewport));
    list->overflows += viewport->overflows;
    if (!viewport->viewport)
        return;
    size_t figures = (size_t)(viewport->next - viewport->start);
    list->limit = viewport->limit - figures;
    limit_group(list);
    memmove(list->limit, viewport->start, figures);
    viewport->viewport->start = (uint32_t)(list->end - list->limit);
    viewport->viewport->next = (uint32_t)(list->end - viewport->limit);
    viewport->viewport->end = (uint32_t)(list->end - viewport->end);
}

DrawList gfx_viewport_list(const DrawList *list, const Viewport *viewport)
{
    DrawList inner;
    gfx_begin(&inner, list->end - viewport->start, viewport->start - viewport->end, viewport->width,
              viewport->height);
    inner.next = list->end - viewport->next;
#if GFX_SMOOTH
    inner.smooth = list->smooth;
#endif
    return inner;
}

/* Apart from the rest, so that the usual rectangle makes no call and saves no registers. */
static __attribute__((noinline)) void add_rectangle_to_full(DrawList *list, Color color, int top,
                                                            int bottom, Columns columns)
{
    Columns *stored =
        gfx_append_to_full(list, FIGURE_RECTANGLE, color, top, bottom, sizeof *stored);
    if (stored)
        *stored = columns;
}

void gfx_rectangle(DrawList *list, Point top_left, Point bottom_right, Color color)
{
    if (gfx_is_smooth(list)) {
        gfx_record_box(list, FIGURE_POLYGON, color, top_left, bottom_right, 0);
        return;
    }
    int left = pixel_from(top_left.x, list->width);
    int right = pixel_from(bottom_right.x, list->width);
    if (left >= right)
        return;
    int top = pixel_from(top_left.y, list->floor), bottom = pixel_from(bottom_right.y, list->floor);
    if (top >= bottom)
        return;
    Columns *stored = append_figure(list, FIGURE_RECTANGLE, color, top, bottom, sizeof *stored);
    if (stored)
        *stored = (Columns){(int16_t)left, (int16_t)right};
    else
        add_rectangle_to_full(list, color, top, bottom, (Columns){(int16_t)left, (int16_t)right});
}

void gfx_gradient(DrawList *list, float top, float bottom, Color top_color, Color bottom_color)
{
    if (gfx_is_smooth(list)) {
        SmoothGradient *gradient =
            gfx_record_box(list, FIGURE_GRADIENT, 0, (Point){0, top},
                           (Point){(float)list->width, bottom}, sizeof *gradient);
        float step = 256 / (bottom - top);
        if (gradient)
            *gradient = (SmoothGradient){top_color, bottom_color, (0.5f - top) * step, step};
        return;
    }
    int row = pixel_from(top, list->floor);
    Gradient *gradient = record_figure(list, FIGURE_GRADIENT, 0, row,
                                       pixel_from(bottom, list->floor), sizeof *gradient);
    if (!gradient)
        return;
    float step = 256 / (bottom - top);
    *gradient = (Gradient){top_color, bottom_color, ((float)row + 0.5f - top) * step, step};
}

/* Each stripe is a polygon, with its left side where the one before has its right. */
static void record_smooth_strip(DrawList *list, StripEdge top, StripEdge bottom,
                                const Stripe *stripes, int count)
{
    float width = (float)list->width;
    Point left_top = {0, top.y}, left_bottom = {0, bottom.y};
    for (int i = 0; i < count && top.y < bottom.y; i++) {
        Point right_top = {top.x + top.scale * (float)stripes[i].until, top.y};
        Point right_bottom = {bottom.x + bottom.scale * (float)stripes[i].until, bottom.y};
        if (i == count - 1)
            right_top.x = right_bottom.x = max_float(width, max_float(left_top.x, left_bottom.x));
        if (i == 0)
            left_top.x = left_bottom.x = min_float(0, min_float(right_top.x, right_bottom.x));
        right_top.x = max_float(right_top.x, left_top.x);
        right_bottom.x = max_float(right_bottom.x, left_bottom.x);
        if (max_float(right_top.x, right_bottom.x) > 0 &&
            min_float(left_top.x, left_bottom.x) < width)
            gfx_polygon(list, (Point[]){left_top, right_top, right_bottom, left_bottom}, 4,
                        stripes[i].color & 0xFFFFFF);
        left_top = right_top;
        left_bottom = right_bottom;
    }
}

void gfx_strip(DrawList *list, StripEdge top, StripEdge bottom, const Stripe *stripes, int count)
{
    if (gfx_is_smooth(list)) {
        record_smooth_strip(list, top, bottom, stripes, count);
        return;
    }
    int row = pixel_from(top.y, list->floor);
    StripSlopes *slopes =
        record_figure(list, FIGURE_STRIP, 0, row, pixel_from(bottom.y, list->floor),
                      sizeof *slopes + count * sizeof(StoredStripe));
    if (!slopes)
        return;
    float per_row = 1 / (bottom.y - top.y);
    float down = ((float)row + 0.5f - top.y) * per_row;
    *slopes =
        (StripSlopes){lerp(top.x, bottom.x, down), (bottom.x - top.x) * per_row,
                      lerp(top.scale, bottom.scale, down), (bottom.scale - top.scale) * per_row};
    StoredStripe *stored = (StoredStripe *)(slopes + 1);
    for (int i = 0; i < count; i++)
        stored[i] = (StoredStripe){stripes[i].until, color_to_rgb565(stripes[i].color)};
}
