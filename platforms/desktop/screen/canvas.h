/* Turns a draw list into pixels at any size, a band at a time so that they stay in the cache. */
#pragma once

#include <SDL3/SDL_pixels.h>

#include "gfx/list.h"

enum {
    CANVAS_LIST_BYTES = 16 << 20, /* Room for the largest mesh; only what is used is ever touched */
    CANVAS_BAND_PIXELS = 64 << 10,
};

typedef struct {
    DrawList list;
    Rgb565 band[CANVAS_BAND_PIXELS];
    void *memory[CANVAS_LIST_BYTES / sizeof(void *)];
} Canvas;

/* Empties the list. */
DrawList *canvas_begin(Canvas *canvas, int width, int height);

/* Paints the list into a picture of its size, whose rows are `pitch` bytes apart. */
void canvas_paint(Canvas *canvas, SDL_PixelFormat format, void *pixels, int pitch);

/* Paints the band that starts at row `top`. */
Band canvas_paint_band(Canvas *canvas, int top);
