/* The list's memory, and the figures that need no outline. */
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
        .bias = WHOLE_BITS + (float)((2 * guard - 1) << (shift - 1)),
    };
}

size_t gfx_bytes_used(const DrawList *list)
{
    return (size_t)((list->next - list->start) + (list->end - list->limit));
}

void *gfx_borrow(DrawList *list, size_t size)
{
    size = (size + 3) / 4 * 4;
    if ((size_t)(list->limit - list->next) < size) {
        list->overflows++;
        return NULL;
    }
    list->limit -= size;
    if (list->group_limit > list->limit)
        list->group_limit = list->limit;
    return list->limit;
}

void gfx_give_back(DrawList *list, size_t size)
{
    list->limit += (size + 3) / 4 * 4;
}

void gfx_rectangle(DrawList *list, Point top_left, Point bottom_right, Color color)
{
    int left = pixel_from(top_left.x, list->width);
    int right = pixel_from(bottom_right.x, list->width);
    if (left >= right)
        return;
    Columns *columns =
        record_figure(list, FIGURE_RECTANGLE, color, pixel_from(top_left.y, list->floor),
                      pixel_from(bottom_right.y, list->floor), sizeof *columns);
    if (columns)
        *columns = (Columns){(int16_t)left, (int16_t)right};
}

void gfx_gradient(DrawList *list, float top, float bottom, Color top_color, Color bottom_color)
{
    int row = pixel_from(top, list->floor);
    Gradient *gradient = record_figure(list, FIGURE_GRADIENT, 0, row,
                                       pixel_from(bottom, list->floor), sizeof *gradient);
    if (!gradient)
        return;
    float step = 256 / (bottom - top);
    *gradient = (Gradient){top_color, bottom_color, ((float)row + 0.5f - top) * step, step};
}

void gfx_strip(DrawList *list, StripEdge top, StripEdge bottom, const Stripe *stripes, int count)
{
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
