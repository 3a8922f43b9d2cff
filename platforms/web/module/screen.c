#include "platforms/web/module/screen.h"

#include <stdlib.h>

#include "platforms/common/canvas.h"
#include "platforms/common/emulator.h"
#include "platforms/web/module/page.h"

/* Of the picture, unless the panel is shown. */
EXPORTED("resize") void screen_resize(int width, int height);

/* Switches the marks on the pixels that the panel was sent. */
EXPORTED("togglePanelMarks") void screen_toggle_marks(void);

static Canvas canvas;

static struct {
    ScreenSize size;
    Emulator *emulator; /* NULL unless the panel is shown */
    uint32_t *pixels;
    size_t capacity;
} screen;

void screen_resize(int width, int height)
{
    screen.size =
        (ScreenSize){clamp_int(width, 1, GFX_MAX_SIZE), clamp_int(height, 1, GFX_MAX_SIZE)};
}

void screen_show_panel(bool shown)
{
    free(screen.emulator);
    screen.emulator = shown ? calloc(1, sizeof *screen.emulator) : NULL;
    if (screen.emulator)
        emulator_start(screen.emulator, (PanelOptions){.path = PANEL_TWO_LINES}, NULL);
}

bool screen_shows_panel(void)
{
    return screen.emulator;
}

void screen_toggle_marks(void)
{
    if (screen.emulator)
        screen.emulator->marks_sent = !screen.emulator->marks_sent;
}

ScreenSize screen_size(void)
{
    const Emulator *emulator = screen.emulator;
    return emulator ? (ScreenSize){emulator->width, emulator->height} : screen.size;
}

void screen_record(const AppRun *run)
{
    Problem problem;
    if (screen.emulator && !emulator_frame(screen.emulator, run, &problem))
        page_tell(problem.text);
}

static bool make_room(ScreenSize size)
{
    size_t pixels = (size_t)size.width * (size_t)size.height;
    if (pixels > screen.capacity) {
        free(screen.pixels);
        screen.pixels = calloc(pixels, sizeof *screen.pixels);
        screen.capacity = screen.pixels ? pixels : 0;
    }
    return screen.pixels;
}

static void copy_panel(ScreenSize size)
{
    const Rgb565 *picture = emulator_picture(screen.emulator);
    for (int i = 0; i < size.width * size.height; i++)
        screen.pixels[i] = __builtin_bswap32(color_from_rgb565(picture[i]) << 8 | UINT8_MAX);
}

void screen_show(const AppRun *run, float blend)
{
    ScreenSize size = screen_size();
    if (screen.emulator)
        size.height += EMULATOR_READOUT_ROWS;
    if (!make_room(size))
        return;
    if (screen.emulator) {
        copy_panel(size);
    } else {
        app_run_draw(run, blend, canvas_begin(&canvas, size.width, size.height));
        canvas_paint(&canvas, CANVAS_RGBA, screen.pixels, size.width * (int)sizeof *screen.pixels,
                     NULL);
    }
    page_show(screen.pixels, size.width, size.height);
}
