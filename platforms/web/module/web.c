/* The browser platform: runs any app. The page forwards events, and calls
 *
 *     start
 *     for each refresh:  advance, draw if it says so, and mix
 *
 * or, for "?frames=N", runFrames until that gives the totals. */
#include <stdlib.h>

#include "base/maths.h"
#include "platforms/web/module/input.h"
#include "platforms/web/module/page.h"
#include "platforms/web/module/query.h"
#include "platforms/web/module/saves.h"
#include "platforms/web/module/screen.h"

/* Starts the app, or starts it again. A failure is printed on standard error. */
EXPORTED("start") bool web_start(uint32_t nonce, bool reduced_motion);

/* The bits of what web_state returns. */
enum { STATE_PLAYING = 1, STATE_SILENT = 2, STATE_STALE = 4, STATE_PANEL = 8, STATE_HEADLESS = 16 };

EXPORTED("state") int web_state(void);
EXPORTED("advance") void web_advance(float elapsed_ms);
EXPORTED("draw") void web_draw(void);
EXPORTED("showPanel") void web_show_panel(bool shown);
EXPORTED("reduceMotion") void web_reduce_motion(bool reduced);

/* `samples` has room for `frames` pairs, at APP_RUN_SOUND_RATE_HZ. */
EXPORTED("mix") void web_mix(int16_t *samples, int frames);

/* Runs up to `most` ticks. Returns the totals after the last that was asked for, and else NULL. */
EXPORTED("runFrames") const char *web_run_frames(int most);

/* For what the page passes in. */
EXPORTED("allocate") void *web_allocate(size_t size);
EXPORTED("release") void web_release(void *memory);

#define TICK_MS (1000.0f / APP_TICKS_PER_SECOND)

enum { MOST_TICKS_BEHIND = 8 }; /* After a longer stall the game slows, rather than jumps ahead */

static struct {
    WebProgram program;
    Query query;
    AppRun run;
    const char *title;
    float behind_ms; /* From the last tick to now */
    bool stale;
} web;

bool web_start(uint32_t nonce, bool reduced_motion)
{
    web.program = web_program();
    if (!query_read(&web.query, &web.program))
        return false;
    bool headless = web.query.frames;
    app_run_close(&web.run);
    web.run = (AppRun){web.program.app,
                       .platform = {.seed = web.query.seed_given ? web.query.seed : nonce,
                                    .nonce = nonce,
                                    .options = web.program.app_options,
                                    .unattended = headless,
                                    .reduced_motion = reduced_motion && !headless,
                                    .today = page_today}};
    if (!headless) {
        web.run.platform.storage = saves_open(&web.program);
        input_open(&web.run);
    }
    screen_show_panel(web.query.panel || screen_shows_panel());
    web.behind_ms = TICK_MS;
    if (app_run_start(&web.run, !headless))
        return true;
    print_line(stderr, "There is not enough memory.");
    return false;
}

int web_state(void)
{
    const AppStatus *status = &web.run.status;
    /* The panel has one frame a tick; the picture has one for each refresh, between ticks. */
    bool stale = web.stale || (!status->unchanged && !screen_shows_panel());
    return status->playing * STATE_PLAYING | status->silent * STATE_SILENT | stale * STATE_STALE |
           screen_shows_panel() * STATE_PANEL | web.run.platform.unattended * STATE_HEADLESS;
}

static void tick(void)
{
    Devices devices;
    ScreenSize size = screen_size();
    input_read(&devices, size.width, size.height);
    app_run_tick(&web.run, &devices);
    input_rumble();
    screen_record(&web.run);
    web.stale |= !web.run.status.unchanged;
    if (web.run.ticks % APP_TICKS_PER_SECOND == 0)
        saves_retry();
}

void web_advance(float elapsed_ms)
{
    web.behind_ms = min_float(web.behind_ms + elapsed_ms, MOST_TICKS_BEHIND * TICK_MS);
    while (web.behind_ms >= TICK_MS) {
        web.behind_ms -= TICK_MS;
        tick();
    }
    const char *title = web.run.status.title ? web.run.status.title : web.run.app->name;
    if (title != web.title)
        page_set_title(title);
    web.title = title;
}

void web_draw(void)
{
    web.stale = false;
    screen_show(&web.run, web.behind_ms / TICK_MS);
}

void web_show_panel(bool shown)
{
    screen_show_panel(shown);
    screen_record(&web.run);
    web.stale = true;
}

void web_reduce_motion(bool reduced)
{
    web.run.platform.reduced_motion = reduced;
}

void web_mix(int16_t *samples, int frames)
{
    app_run_mix(&web.run, samples, frames);
}

const char *web_run_frames(int most)
{
    static char json[TOTALS_JSON_SIZE];
    Devices devices;
    devices_clear(&devices);
    for (int i = 0; i < most && web.run.ticks < web.query.frames; i++) {
        app_run_tick(&web.run, &devices);
        screen_record(&web.run);
    }
    if (web.run.ticks < web.query.frames)
        return NULL;
    app_run_totals(&web.run, json);
    return json;
}

void *web_allocate(size_t size)
{
    return malloc(size);
}

void web_release(void *memory)
{
    free(memory);
}
