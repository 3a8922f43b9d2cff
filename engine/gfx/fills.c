/* Records the figures that need no outline on a panel: rectangles, gradients and strips. */
#include "base/shorthand.h"
#include "gfx/record.h"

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
