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

/* Each thread takes the next band that is free, so none waits for a slower one. */
static void paint_bands(void *argument, int thread)
{
    Picture *picture = argument;
    const DrawList *list = &picture->canvas->list;
    int rows = gfx_smooth_band_rows(list);
    for (int top; (top = atomic_fetch_add(&picture->next_row, rows)) < list->height;) {
        SmoothBand band = {picture->pixels + (ptrdiff_t)top * picture->stride, picture->stride, top,
                           min_int(rows, list->height - top), picture->format == CANVAS_RGBA};
        gfx_paint_smooth(list, &band, &picture->canvas->scratch[thread]);
    }
}

void canvas_paint(Canvas *canvas, CanvasFormat format, void *pixels, int pitch,
                  const CanvasThreads *threads)
{
    Picture picture = {canvas, format, pixels, pitch / (int)sizeof(uint32_t), 0};
    if (threads)
        threads->run(threads->context, paint_bands, &picture);
    else
        paint_bands(&picture, 0);
}
