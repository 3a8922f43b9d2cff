#include "platforms/desktop/screen/display.h"

#include <SDL3/SDL.h>
#include <SDL3/SDL_opengl.h>

enum { USUAL_REFRESH_HZ = 60 };

/* With no screen, SDL falls back on drivers that show nothing. Those are fine if asked for. */
static bool start_video(void)
{
    if (!SDL_InitSubSystem(SDL_INIT_VIDEO))
        return false;
    const char *driver = SDL_GetCurrentVideoDriver();
    bool blind = SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0 ||
                 SDL_strcmp(driver, "evdev") == 0;
    return !blind || SDL_GetHint(SDL_HINT_VIDEO_DRIVER) || SDL_SetError("none was found");
}

/* Without a GPU, as in a virtual machine, Mesa imitates one. X11 takes the pixels directly at a
 * tenth of the cost. */
static bool is_imitating_a_gpu(SDL_Renderer *renderer)
{
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0 ||
        SDL_strcmp(SDL_GetRendererName(renderer), "opengl") != 0)
        return false;
    typedef const GLubyte *(APIENTRY * GetString)(GLenum);
    GetString get_string = (GetString)SDL_GL_GetProcAddress("glGetString");
    const char *name = get_string ? (const char *)get_string(GL_RENDERER) : NULL;
    return name && SDL_strstr(name, "llvmpipe");
}

/* SDL sizes windows in pixels on X11 and Windows, and in points on Wayland and macOS. */
static float units_per_point(SDL_DisplayID screen)
{
    float scale = SDL_GetDisplayContentScale(screen);
    return scale > 0 ? scale : 1;
}

static SDL_Point scaled(SDL_Point size, float scale)
{
    return (SDL_Point){max_int(round_to_int((float)size.x * scale), 1),
                       max_int(round_to_int((float)size.y * scale), 1)};
}

static SDL_Point fit_to_screen(SDL_Point points, SDL_DisplayID screen)
{
    float scale = units_per_point(screen);
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(screen, &room)) {
        scale = min_float(scale, (float)room.w / (float)points.x);
        scale = min_float(scale, (float)room.h / (float)points.y);
    }
    return scaled(points, scale);
}

bool display_open(Display *display, WindowShape shape, Problem *problem)
{
    SDL_SetAppMetadata("Camber", CAMBER_VERSION, "camber");
    if (!start_video())
        return problem_set(problem,
                           "no display (%s); to run without one, use --headless --frames N",
                           SDL_GetError());
    SDL_WindowFlags flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY |
                            SDL_WINDOW_HIDDEN | (shape.maximized ? SDL_WINDOW_MAXIMIZED : 0) |
                            (shape.fullscreen ? SDL_WINDOW_FULLSCREEN : 0);
    SDL_Point size = shape.exact ? shape.size : fit_to_screen(shape.size, SDL_GetPrimaryDisplay());
    if (SDL_CreateWindowAndRenderer("Camber", size.x, size.y, flags, &display->window,
                                    &display->renderer) &&
        is_imitating_a_gpu(display->renderer)) {
        SDL_DestroyRenderer(display->renderer);
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        display->renderer = SDL_CreateRenderer(display->window, SDL_SOFTWARE_RENDERER);
    }
    if (!display->renderer || !SDL_ShowWindow(display->window))
        return problem_set(problem, "cannot open a window: %s; --headless needs none",
                           SDL_GetError());
    SDL_SetRenderVSync(display->renderer, 1);
    return true;
}

WindowShape display_shape(const Display *display)
{
    SDL_Point size = {0};
    SDL_GetWindowSize(display->window, &size.x, &size.y);
    SDL_WindowFlags flags = SDL_GetWindowFlags(display->window);
    return (WindowShape){
        .size = scaled(size, 1 / units_per_point(SDL_GetDisplayForWindow(display->window))),
        .maximized = flags & SDL_WINDOW_MAXIMIZED,
        .fullscreen = flags & SDL_WINDOW_FULLSCREEN,
    };
}

SDL_Point display_size(const Display *display)
{
    int most = (int)SDL_GetNumberProperty(SDL_GetRendererProperties(display->renderer),
                                          SDL_PROP_RENDERER_MAX_TEXTURE_SIZE_NUMBER, 0);
    most = most > 0 ? min_int(most, GFX_MAX_SIZE) : GFX_MAX_SIZE;
    SDL_Point size = {0};
    SDL_GetWindowSizeInPixels(display->window, &size.x, &size.y);
    int shrink = max_int((max_int(size.x, size.y) + most - 1) / most, 1);
    return (SDL_Point){max_int(size.x / shrink, 1), max_int(size.y / shrink, 1)};
}

uint64_t display_period_ns(const Display *display)
{
    const SDL_DisplayMode *mode =
        SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(display->window));
    float rate = mode && mode->refresh_rate >= 20 ? mode->refresh_rate : USUAL_REFRESH_HZ;
    return (uint64_t)(1e9f / rate);
}

static bool failed(Problem *problem)
{
    return problem_set(problem, "cannot draw in the window: %s", SDL_GetError());
}

static bool fit_texture(Display *display, SDL_PixelFormat format, int width, int height)
{
    SDL_Texture *old = display->texture;
    if (old && old->w == width && old->h == height)
        return true;
    if (old)
        SDL_DestroyTexture(old);
    display->texture =
        SDL_CreateTexture(display->renderer, format, SDL_TEXTUREACCESS_STREAMING, width, height);
    return display->texture && SDL_SetTextureScaleMode(display->texture, SDL_SCALEMODE_NEAREST);
}

/* The painter reads what it has written, which in a GPU's memory would be very slow. */
static bool paint_and_upload(Display *display, Canvas *canvas)
{
    SDL_Texture *texture = display->texture;
    if (!display->frame || display->frame->w != texture->w || display->frame->h != texture->h) {
        SDL_DestroySurface(display->frame);
        display->frame = SDL_CreateSurface(texture->w, texture->h, texture->format);
    }
    if (!display->frame)
        return false;
    canvas_paint(canvas, CANVAS_BGRA, display->frame->pixels, display->frame->pitch,
                 &display->threads);
    return SDL_UpdateTexture(texture, NULL, display->frame->pixels, display->frame->pitch);
}

static bool paint_in_place(Display *display, Canvas *canvas)
{
    void *pixels;
    int pitch;
    if (!SDL_LockTexture(display->texture, NULL, &pixels, &pitch))
        return false;
    canvas_paint(canvas, CANVAS_BGRA, pixels, pitch, &display->threads);
    SDL_UnlockTexture(display->texture);
    return true;
}

bool display_show_canvas(Display *display, Canvas *canvas, Problem *problem)
{
    if (!display->threads.run)
        display->threads = paint_threads_start(&display->helpers, SDL_GetNumLogicalCPUCores());
    bool software = SDL_strcmp(SDL_GetRendererName(display->renderer), SDL_SOFTWARE_RENDERER) == 0;
    if (!fit_texture(display, SDL_PIXELFORMAT_XRGB8888, canvas->list.width, canvas->list.height) ||
        !(software ? paint_in_place : paint_and_upload)(display, canvas))
        return failed(problem);
    SDL_RenderTexture(display->renderer, display->texture, NULL, NULL);
    SDL_RenderPresent(display->renderer);
    return true;
}

bool display_show_pixels(Display *display, const Rgb565 *pixels, int width, int height,
                         Problem *problem)
{
    if (!fit_texture(display, SDL_PIXELFORMAT_RGB565, width, height) ||
        !SDL_UpdateTexture(display->texture, NULL, pixels, width * (int)sizeof *pixels))
        return failed(problem);
    SDL_Point size = display_size(display);
    SDL_SetRenderLogicalPresentation(display->renderer, width, height,
                                     size.x >= width && size.y >= height
                                         ? SDL_LOGICAL_PRESENTATION_INTEGER_SCALE
                                         : SDL_LOGICAL_PRESENTATION_LETTERBOX);
    SDL_RenderClear(display->renderer);
    SDL_RenderTexture(display->renderer, display->texture, NULL, NULL);
    SDL_RenderPresent(display->renderer);
    return true;
}

void display_close(Display *display)
{
    paint_threads_stop(&display->helpers);
    SDL_DestroySurface(display->frame);
    if (display->renderer)
        SDL_DestroyRenderer(display->renderer);
    if (display->window)
        SDL_DestroyWindow(display->window);
}
