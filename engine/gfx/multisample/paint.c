/* Paints a smooth list into a band: walks each figure's sides through the samples' rows. */
#include "gfx/list.h"

#if GFX_SMOOTH
#include "gfx/multisample/cover.h"
#include "gfx/walk.h"

_Static_assert(sizeof(SampleStore) + _Alignof(SampleStore) <= sizeof(SmoothScratch), "It fits");

/* The first row of samples that is not above a stored y, counted from the top of pixel row `top`.
 */
GFX_INLINE int sample_row(Grid grid, int y, int top)
{
    return ((y << 4 >> grid.shift) - (grid.guard + top) * 16 + 8) >> 1;
}

/* Notes where one side crosses each row of samples, an edge at a time. */
GFX_INLINE void walk_side(Grid grid, const Corner *corners, int count, int direction, int top,
                          const OutlineRows *outline, SignedLanes *crossings)
{
    Side side = side_start(corners, count, direction);
    int y = max_int(corners->y, ((top + grid.guard) << grid.shift) - grid.step / 2);
    for (int sample = outline->first; sample < outline->end; y = side.bottom) {
        side_turn(&side, direction, y, (Grid){0}); /* So x stays in stored units, exactly. */
        int row = sample / LANES, stop = min_int(sample_row(grid, side.bottom, top), outline->end);
        int64_t down = ((top + row + grid.guard) << grid.shift) - y;
        uint32_t centre =
            (uint32_t)((((int32_t)side.x + (int32_t)side.step * down) >> grid.shift) + grid.x_bias);
        Lanes x =
            centre + (uint32_t)((int32_t)side.step >> 4) * (Lanes)SAMPLE_Y - (Lanes)SAMPLE_X * 4096;
        Lanes earlier = lanes_less(LANE_NUMBERS, signed_lanes_of(sample % LANES));
        crossings[row] = (SignedLanes)lanes_select(earlier, (Lanes)crossings[row],
                                                   (Lanes)((SignedLanes)x >> 16));
        while (++row * LANES < stop) {
            x += side.step;
            crossings[row] = (SignedLanes)x >> 16;
        }
        sample = stop;
    }
}

/* Rows take turns at rounding up, so that a slow change shows no steps. */
static uint32_t gradient_color(const SmoothGradient *gradient, int row)
{
    static const float nudges[4] = {0.125f, 0.625f, 0.375f, 0.875f};
    float mix = clamp_float(gradient->mix + gradient->mix_step * (float)row, 0, 256) / 256;
    uint32_t color = PLAIN;
    for (int shift = 0; shift < 24; shift += 8) {
        float from = (float)(gradient->from >> shift & 255),
              to = (float)(gradient->to >> shift & 255);
        color |= (uint32_t)(from + (to - from) * mix + nudges[row & 3]) << shift;
    }
    return color;
}

GFX_INLINE void cover_outline(SampleRows rows, const OutlineRows *outline, Tint tint,
                              const SmoothGradient *gradient)
{
    for (int row = outline->first / LANES; row * LANES < outline->end; row++) {
        Coverage coverage = {outline->from[row], outline->to[row]};
        Lanes live = outline_live(outline, row);
        Reach reach = coverage_reach(&coverage, live, rows.width);
        if (gradient)
            tint.color = gradient_color(gradient, rows.top + row);
        cover_row(rows.store, rows.pixels + row * rows.stride, coverage, live, reach, tint);
    }
}

static void paint_outline(const DrawList *list, const Figure *figure, const SampleRows *rows)
{
    Tint tint = {PLAIN | figure_tail(figure)->color, figure_transparency(figure)};
    Grid grid = grid_of(list);
    const Corner *corners = (const Corner *)(figure + 1);
    int count = smooth_corner_count(figure);
    OutlineRows outline;
    outline.first = max_int(sample_row(grid, corners->y, rows->top), 0);
    outline.end = min_int(sample_row(grid, figure_tail(figure)->lowest, rows->top),
                          (rows->bottom - rows->top) * LANES);
    if (outline.first >= outline.end)
        return;
    outline.from[outline.first / LANES] = outline.to[outline.first / LANES] = (SignedLanes){0};
    walk_side(grid, corners, count, -1, rows->top, &outline, outline.from);
    walk_side(grid, corners, count, 1, rows->top, &outline, outline.to);

    const void *after = corners + count;
    FigureKind kind = figure_kind(figure);
    if (kind == FIGURE_POLYGON && !tint.transparency)
        cover_outline(*rows, &outline, (Tint){tint.color, 0}, NULL);
    else if (kind == FIGURE_TEXTURED)
        cover_texture(rows, &outline, after,
                      (const Rgb565 *)(list->end - ((const TextureMap *)after)->palette));
    else if (kind == FIGURE_SPRITE)
        cover_sprite(rows, &outline, after, (Rgb565)tint.color);
    else
        cover_outline(*rows, &outline, tint, kind == FIGURE_GRADIENT ? after : NULL);
}

/* NOLINTBEGIN(misc-no-recursion): as deep as viewports are nested. */
static void paint_list(const DrawList *list, SampleRows band)
{
    FOR_FIGURES (figure, list, band.top, band.bottom) {
        SampleRows rows = band;
        rows.top = max_int(figure->top, band.top);
        rows.bottom = min_int(figure->bottom, band.bottom);
        rows.pixels += (rows.top - band.top) * rows.stride;
        if (figure_kind(figure) == FIGURE_VIEWPORT) {
            const Viewport *viewport = (const Viewport *)(figure + 1);
            DrawList inner = gfx_viewport_list(list, viewport);
            paint_list(&inner, (SampleRows){rows.store, rows.pixels + viewport->left, rows.stride,
                                            inner.width, rows.top - viewport->top,
                                            rows.bottom - viewport->top});
        } else if (figure_kind(figure) == FIGURE_TEXT) {
            cover_text(&rows, (const SmoothText *)(figure + 1), PLAIN | figure_tail(figure)->color);
        } else {
            paint_outline(list, figure, &rows);
        }
    }
}
/* NOLINTEND(misc-no-recursion) */

void VARIANT(paint)(const DrawList *list, const SmoothBand *band, SmoothScratch *scratch)
{
    SampleStore *store =
        (SampleStore *)((uint8_t *)scratch + -(uintptr_t)scratch % _Alignof(SampleStore));
    store->count = 1;
    store->blocks[0] = lanes_of(0);
    for (int row = 0; row < band->rows; row++) {
        uint32_t *pixels = band->pixels + row * band->stride;
        pixels_fill(pixels, pixels + list->width, PLAIN);
    }
    paint_list(list, (SampleRows){store, band->pixels, band->stride, list->width, band->top,
                                  band->top + band->rows});
    samples_resolve(store);
}
#endif
