/* A window, and the shortest way for pixels to reach it. */
#pragma once

#include <SDL3/SDL_render.h>

#include "host/problem.h"
#include "platforms/desktop/screen/paint_threads.h"

/* Start from {0}. */
typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    SDL_Surface *frame; /* What a GPU's texture is filled from */
    PaintThreads helpers;
    CanvasThreads threads;
} Display;

typedef struct {
    SDL_Point size; /* In points: a display at 200% has two pixels to each */
    bool exact;     /* The size is taken as it is, whatever the display's scale and room */
    bool maximized, fullscreen;
} WindowShape;

/* Starts SDL's video. Without a display, the problem names --headless. */
bool display_open(Display *display, WindowShape shape, Problem *problem);

/* As display_open() would take it. */
WindowShape display_shape(const Display *display);

/* The size to draw at: the window's own, in the screen's real pixels. */
SDL_Point display_size(const Display *display);

/* From one refresh of the window's screen to the next. */
uint64_t display_period_ns(const Display *display);

/* Paints the canvas's list, and shows it. */
bool display_show_canvas(Display *display, Canvas *canvas, Problem *problem);

/* Shows a small picture, enlarged to fit. */
bool display_show_pixels(Display *display, const Rgb565 *pixels, int width, int height,
                         Problem *problem);

void display_close(Display *display);
