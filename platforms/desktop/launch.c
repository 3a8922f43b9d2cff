#include "platforms/desktop/launch.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "host/text.h"

int launch_options(Launch *launch, Option rows[LAUNCH_OPTIONS])
{
    const Option own[] = {
        {"--seed", "N", "Repeat a run; otherwise each start has a new seed", .whole = &launch->seed,
         .max = UINT32_MAX, .given = &launch->seed_given},
        {"--size", "WxH", "Of the window, or of a headless picture", .text = &launch->size},
        {"--fullscreen", NULL, "Fill the screen", .flag = &launch->fullscreen},
        {"--panel", NULL, "Show the console's panel; Tab marks the pixels sent",
         .flag = &launch->panel},
        {"--bus", "NAME", "To that panel: two-line or classic", .text = &launch->bus_name},
        {"--controller", "NAME", "Of that panel: ili9341 or st7789 at 320x240, st7796 at 480x320",
         .text = &launch->controller_name},
        {"--headless", NULL, "No window, sound, countdown or stored data; needs --frames",
         .flag = &launch->headless},
        {"--frames", "N", "Stop after N ticks, 60 a second, and print totals as JSON",
         .whole = &launch->frames, .min = 1, .max = UINT32_MAX},
        {"--screenshot", "FILE", "Write the last frame as PNG", .text = &launch->screenshot},
        {"--dump-frames", "FILE", "Write every frame as raw rgb565le",
         .text = &launch->dump_frames},
        {"--dump-every", "N", "Write only every Nth of those frames", .whole = &launch->dump_every,
         .min = 1, .max = UINT32_MAX},
        {"--dump-bus", "FILE", "Write what the console hands to its SPI driver",
         .text = &launch->dump_bus},
        {"--dump-sound", "FILE", "Write the sound as WAV; needs --frames",
         .text = &launch->dump_sound},
    };
    _Static_assert(COUNT_OF(own) <= LAUNCH_OPTIONS, "There is room for them");
    memcpy(rows, own, sizeof own);
    return COUNT_OF(own);
}

/* Moves *text past the number. 0 if there is none in range. */
static int read_pixels(const char **text)
{
    char *end = NULL;
    long pixels = isdigit((unsigned char)**text) ? strtol(*text, &end, 10) : 0;
    *text = end ? end : *text;
    return pixels <= LAUNCH_MAX_PIXELS ? (int)pixels : 0;
}

static bool read_size(Launch *launch, Problem *problem)
{
    const char *at = launch->size;
    launch->width = read_pixels(&at);
    launch->height = 0;
    if (*at == 'x' || *at == 'X') {
        at++;
        launch->height = read_pixels(&at);
    }
    return (launch->width && launch->height && !*at) ||
           problem_set(problem, "--size takes WxH, each from 1 to %d, as in 1280x720, not '%s'",
                       LAUNCH_MAX_PIXELS, launch->size);
}

bool launch_check(Launch *launch, Problem *problem)
{
    static const char *const buses[PANEL_PATH_COUNT] = {"two-line", "classic"};
    int bus = PANEL_TWO_LINES;
    if (launch->bus_name &&
        !text_choose("--bus", launch->bus_name, buses, COUNT_OF(buses), &bus, problem))
        return false;
    launch->bus = (PanelPath)bus;
    int controller = PANEL_ILI9341;
    if (launch->controller_name &&
        !text_choose("--controller", launch->controller_name, panel_controller_names,
                     PANEL_CONTROLLER_COUNT, &controller, problem))
        return false;
    launch->controller = (PanelController)controller;
    PanelArea area = panel_area((PanelOptions){.controller = launch->controller});
    launch->width = area.width;
    launch->height = area.height;
    if (launch->size && !read_size(launch, problem))
        return false;
    if (launch->headless && !launch->frames)
        return problem_set(problem, "--headless needs --frames N");
    if (launch->dump_sound && !launch->frames)
        return problem_set(problem, "--dump-sound needs --frames N");
    if (launch->dump_every && !launch->dump_frames)
        return problem_set(problem, "--dump-every needs --dump-frames FILE");
    return true;
}
