#include "platforms/desktop/screen/canvas.h"

#include <SDL3/SDL_surface.h>

DrawList *canvas_begin(Canvas *canvas, int width, int height)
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

void canvas_paint(Canvas *canvas, SDL_PixelFormat format, void *pixels, int pitch)
{
    for (int top = 0; top < canvas->list.height;) {
        Band band = canvas_paint_band(canvas, top);
        SDL_ConvertPixels(band.stride, band.rows, SDL_PIXELFORMAT_RGB565, band.pixels,
                          band.stride * (int)sizeof *band.pixels, format,
                          (uint8_t *)pixels + (size_t)top * (size_t)pitch, pitch);
        top += band.rows;
    }
}
