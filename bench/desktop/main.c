/* Camber beside SDL3's software renderer and llvmpipe, frame by frame, on one thread each.
 * Camber's time includes projecting and sorting the scene, which the others are given ready. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "arcade/arcade_app.h"
#include "bench/desktop/peers.h"
#include "bench/report.h"
#include "platforms/common/app_run.h"
#include "platforms/desktop/screen/display.h"

enum { VIEWS = 12, TICKS_BETWEEN_VIEWS = 587, TRIES = 3 };
enum { SDL_SOFTWARE, LLVMPIPE, PEER_COUNT };

/* Each peer draws in both, and is credited with the faster. */
static const SDL_PixelFormat formats[] = {SDL_PIXELFORMAT_RGB565, SDL_PIXELFORMAT_XRGB8888};

typedef struct {
    double camber_ms, widened_ms, peer_ms[PEER_COUNT][COUNT_OF(formats)];
    double triangles, alike[PEER_COUNT];
} Means;

static const char *const game_names[] = {"Race", "Slope"};
static AppRun arcade;
static Geometry geometry;
static Canvas canvas;
static int peer_count;

/* Moves the game on to its next view. Each landscape gets as many. */
static void next_view(int game, int view)
{
    enum { EACH = VIEWS / LAND_COUNT };
    static ArcadeOptions options;
    if (view % EACH == 0) {
        options =
            (ArcadeOptions){game ? "slope" : "race", .autopilot = true,
                            .race = {.has_landscape = true, .landscape = (Landscape)(view / EACH)}};
        app_run_close(&arcade);
        arcade = (AppRun){
            .app = &arcade_app,
            .platform = {31400U + (uint32_t)view, .options = &options, .unattended = true}};
        app_run_start(&arcade, false);
    }
    for (int tick = 0; tick < TICKS_BETWEEN_VIEWS; tick++)
        app_run_tick(&arcade, &(Devices){0});
}

static uint64_t draw_with_camber(const Geometry *unused, SDL_Surface *picture)
{
    (void)unused;
    uint64_t start = SDL_GetTicksNS();
    app_run_draw(&arcade, 1, canvas_begin_rgb565(&canvas, picture->w, picture->h));
    if (picture->format == SDL_PIXELFORMAT_RGB565)
        gfx_paint(&canvas.list, &(Band){picture->pixels, picture->pitch / 2, 0, picture->h});
    else
        canvas_paint(&canvas, CANVAS_BGRA, picture->pixels, picture->pitch, NULL);
    return SDL_GetTicksNS() - start;
}

static double best_ms(uint64_t (*draw)(const Geometry *, SDL_Surface *), SDL_Surface *picture)
{
    double best = INFINITY;
    for (int i = 0; i < TRIES; i++)
        best = fmin(best, (double)draw(&geometry, picture) / 1e6);
    return best;
}

/* Shows that a peer really drew the same frame. */
static double percent_alike(const SDL_Surface *ours, const SDL_Surface *theirs)
{
    const Rgb565 *a = ours->pixels, *b = theirs->pixels;
    int count = ours->w * ours->h, alike = 0;
    for (int i = 0; i < count; i++)
        alike += SDL_abs((a[i] >> 11) - (b[i] >> 11)) <= 2 &&
                 SDL_abs((a[i] >> 5 & 63) - (b[i] >> 5 & 63)) <= 4 &&
                 SDL_abs((a[i] & 31) - (b[i] & 31)) <= 2;
    return 100.0 * alike / count;
}

static Means measure(int game, int width, int height)
{
    SDL_Surface *ours = SDL_CreateSurface(width, height, SDL_PIXELFORMAT_RGB565);
    SDL_Surface *theirs[COUNT_OF(formats)];
    for (int i = 0; i < COUNT_OF(formats); i++)
        theirs[i] = SDL_CreateSurface(width, height, formats[i]);

    Means means = {0};
    for (int view = 0; view < VIEWS; view++) {
        next_view(game, view);
        means.camber_ms += best_ms(draw_with_camber, ours) / VIEWS;
        means.widened_ms += best_ms(draw_with_camber, theirs[1]) / VIEWS;
        geometry_from_list(&geometry, &canvas.list);
        means.triangles += geometry.vertex_count / 3.0 / VIEWS;
        for (int peer = 0; peer < peer_count; peer++) {
            for (int i = 0; i < COUNT_OF(formats); i++)
                means.peer_ms[peer][i] +=
                    best_ms(peer == LLVMPIPE ? draw_with_llvmpipe : draw_with_sdl, theirs[i]) /
                    VIEWS;
            means.alike[peer] += percent_alike(ours, theirs[0]) / VIEWS;
        }
    }
    SDL_DestroySurface(ours);
    for (int i = 0; i < COUNT_OF(formats); i++)
        SDL_DestroySurface(theirs[i]);
    return means;
}

static void compare(int game, int width, int height)
{
    static const char *const peers[] = {"SDL3's software renderer", "llvmpipe"};
    report_heading("%s at %dx%d, the mean of %d views", game_names[game], width, height, VIEWS);
    Means means = measure(game, width, height);
    report_figure("Triangles", means.triangles, "");
    report_figure("Camber", means.camber_ms, "ms");
    report_figure("  and converted to 32-bit pixels", means.widened_ms, "ms");
    double faster = INFINITY;
    for (int peer = 0; peer < min_int(peer_count, PEER_COUNT); peer++) {
        double ms = fmin(means.peer_ms[peer][0], means.peer_ms[peer][1]);
        report_figure(peers[peer], ms, "ms");
        report_at_least("  its pixels that are like Camber's", means.alike[peer], 90, "%");
        faster = fmin(faster, ms);
    }
    if (peer_count < PEER_COUNT)
        report_skipped(peers[LLVMPIPE], "EGL does not offer it here");
    report_at_least("Camber's speed over the faster of them", faster / means.camber_ms, 2, "times");
}

/* The program's own way from the game's state to the screen, with no wait for the refresh. */
static void time_window(int width, int height)
{
    Display display = {0};
    Problem problem;
    bool ok =
        display_open(&display, (WindowShape){.size = {width, height}, .exact = true}, &problem);
    if (ok) {
        SDL_SetRenderVSync(display.renderer, 0);
        report_heading("The whole way to a %dx%d window, through SDL's %s renderer", width, height,
                       SDL_GetRendererName(display.renderer));
    }
    for (int game = 0; ok && game <= 1; game++) {
        uint64_t ns = 0;
        for (int view = 0; ok && view < VIEWS; view++) {
            next_view(game, view);
            uint64_t best = UINT64_MAX;
            for (int i = 0; ok && i < TRIES; i++) {
                SDL_PumpEvents();
                uint64_t start = SDL_GetTicksNS();
                app_run_draw(&arcade, 1, canvas_begin(&canvas, width, height));
                ok = display_show_canvas(&display, &canvas, &problem);
                uint64_t spent = SDL_GetTicksNS() - start;
                best = SDL_min(best, spent);
            }
            ns += best;
        }
        report_figure(game_names[game], (double)ns / 1e6 / VIEWS, "ms");
    }
    display_close(&display);
    if (!ok) {
        fprintf(stderr, "bench_desktop: %s\n", problem.text);
        exit(1);
    }
}

int main(int argc, char **argv)
{
    bool window = argc > 1 && SDL_strcmp(argv[1], "window") == 0;
    peer_count = !window && llvmpipe_start() ? PEER_COUNT : LLVMPIPE;
    for (int scale = 1; scale <= 2; scale++) {
        if (window)
            time_window(1920 * scale, 1080 * scale);
        else
            for (int game = 0; game <= 1; game++)
                compare(game, 1920 * scale, 1080 * scale);
    }
    return report_status();
}
