#include "platforms/common/canvas.h"

#include <stdatomic.h>

typedef struct {
    Canvas *canvas;
    CanvasFormat format;
    uint32_t *pixels;
    int stride;
    atomic_int next_row;
} Picture;

DrawList *canvas_begin(Canvas *canvas, int width, int height)
{
    gfx_begin_smooth(&canvas->list, canvas->memory, sizeof canvas->memory, width, height);
    return &canvas->list;
}

DrawList *canvas_begin_rgb565(Canvas *canvas, int width, int height)
{
    gfx_begin(&canvas->list, canvas->memory, sizeof canvas->memory, width, height);
    return &canvas->list;
}

Band canvas_paint_band(Canvas *canvas, int top)
{
    int width = canvas->list.width;
    Band band = {canvas->band, width, top,
                 min_int(CANVAS_BAND_PIXELS / width, canvas->list.height - top)};
    gfx_paint(&canvas->list, &band);
    return band;
}

static uint32_t *row_of(const Picture *picture, int row)
{
    return picture->pixels + (ptrdiff_t)row * picture->stride;
}

static void put_in_format(const Picture *picture, int top, int rows)
{
    if (picture->format == CANVAS_BGRA)
        return;
    for (int row = top; row < top + rows; row++) {
        uint32_t *pixels = row_of(picture, row);
        for (int x = 0, width = picture->canvas->list.width; x < width; x++)
            pixels[x] = 0xFF000000 | (pixels[x] & 0xFF00) | (pixels[x] >> 16 & 0xFF) |
                        (pixels[x] & 0xFF) << 16;
    }
}

/* Each thread takes the next band that is free, so none waits for a slower one. */
static void paint_bands(void *argument, int thread)
{
    Picture *picture = argument;
    const DrawList *list = &picture->canvas->list;
    int rows = gfx_smooth_band_rows(list);
    for (int top; (top = atomic_fetch_add(&picture->next_row, rows)) < list->height;) {
        SmoothBand band = {row_of(picture, top), picture->stride, top,
                           min_int(rows, list->height - top)};
        gfx_paint_smooth(list, &band, &picture->canvas->scratch[thread]);
        put_in_format(picture, top, band.rows);
    }
}

static void paint_widened(const Picture *picture)
{
    for (int top = 0; top < picture->canvas->list.height;) {
        Band band = canvas_paint_band(picture->canvas, top);
        for (int row = 0; row < band.rows; row++)
            for (int x = 0; x < band.stride; x++)
                row_of(picture, top + row)[x] =
                    0xFF000000 | color_from_rgb565(band.pixels[row * band.stride + x]);
        put_in_format(picture, top, band.rows);
        top += band.rows;
    }
}

void canvas_paint(Canvas *canvas, CanvasFormat format, void *pixels, int pitch,
                  const CanvasThreads *threads)
{
    Picture picture = {canvas, format, pixels, pitch / (int)sizeof(uint32_t), 0};
    if (!gfx_is_smooth(&canvas->list))
        paint_widened(&picture);
    else if (threads)
        threads->run(threads->context, paint_bands, &picture);
    else
        paint_bands(&picture, 0);
}
