#include "platforms/console/display.h"

#include "base/random.h"

enum { PATTERN_BLOCKS = 600, PATTERN_CHANGES = 300 };
enum { ROW_ANSWER_BYTES = 4 + 3 * PANEL_WIDTH }; /* A dummy byte, the row, and a pixel to spare */

static void restart(const Display *display, Console *console, PanelPath path)
{
    PanelOptions options = display->options;
    options.path = path;
    panel_finish(&console->panel);
    display->light(display->bus.driver, false);
    display->wire(display->bus.driver, path == PANEL_TWO_LINES ? WIRING_TWO_LINES : WIRING_CLASSIC);
    display->reset(display->bus.driver);
    panel_start(&console->panel, display->bus, options);
}

static DrawList *begin_plain(Console *console, Color color)
{
    DrawList *list = console_begin_picture(console);
    gfx_rectangle(list, (Point){0, 0}, (Point){PANEL_WIDTH, PANEL_HEIGHT}, color);
    return list;
}

/* Red equals blue, so the test holds whichever of them a module reads out first. */
static Color random_color(Random *random)
{
    uint32_t bits = random_next(random);
    return (bits & 0xFF) << 16 | (bits & 0xFFFF);
}

static void add_blocks(DrawList *list, Random *random, int count)
{
    for (int i = 0; i < count; i++) {
        Point from, to;
        from.x = (float)random_int(random, -8, PANEL_WIDTH);
        from.y = (float)random_int(random, -8, PANEL_HEIGHT);
        to.x = from.x + (float)random_int(random, 1, 24);
        to.y = from.y + (float)random_int(random, 1, 12);
        gfx_rectangle(list, from, to, random_color(random));
    }
}

/* A whole frame, then scattered changes to it, as a game would send them. */
static void show_pattern(Console *console, uint32_t seed)
{
    Random random = {seed};
    DrawList *list = begin_plain(console, random_color(&random));
    add_blocks(list, &random, PATTERN_BLOCKS);
    panel_show(&console->panel, list);
    add_blocks(list, &random, PATTERN_CHANGES);
    panel_show(&console->panel, list);
    panel_finish(&console->panel);
}

static void set_range(const Bus *bus, uint8_t command, int first, int last)
{
    uint8_t range[] = {(uint8_t)(first >> 8), (uint8_t)first, (uint8_t)(last >> 8), (uint8_t)last};
    bus->send(bus->driver, BUS_COMMAND, &command, 1);
    bus->send(bus->driver, BUS_DATA, range, sizeof range);
}

static bool row_reads_back(const Display *display, const DrawList *list, int row)
{
    _Alignas(4) Rgb565 wanted[PANEL_WIDTH];
    _Alignas(4) uint8_t answer[ROW_ANSWER_BYTES];
    gfx_paint(list, &(Band){wanted, PANEL_WIDTH, row, 1});
    set_range(&display->bus, ILI9341_PASET, row, PANEL_HEIGHT - 1);
    display->read(display->bus.driver, ILI9341_RAMRD, answer, sizeof answer);
    for (int x = 0; x < PANEL_WIDTH; x++) {
        const uint8_t *rgb = &answer[1 + 3 * x];
        if (color_to_rgb565((Color)(rgb[0] << 16 | rgb[1] << 8 | rgb[2])) != wanted[x])
            return false;
    }
    return true;
}

static bool pattern_reads_back(const Display *display, Console *console, PanelPath path,
                               uint32_t seed)
{
    restart(display, console, path);
    show_pattern(console, seed);
    display->wire(display->bus.driver, WIRING_READING);
    set_range(&display->bus, ILI9341_CASET, 0, PANEL_WIDTH - 1);
    for (int row = 0; row < PANEL_HEIGHT; row++)
        if (!row_reads_back(display, &console->list, row))
            return false;
    return true;
}

StreamVerdict display_test_stream(const Display *display, Console *console, uint32_t seed)
{
    if (pattern_reads_back(display, console, PANEL_TWO_LINES, seed))
        return STREAM_WORKS;
    /* The classic path as a control tells a fault in the writing from one in the reading. */
    return pattern_reads_back(display, console, PANEL_CLASSIC, ~seed) ? STREAM_GARBLED
                                                                      : STREAM_NO_ANSWER;
}

void display_start(const Display *display, Console *console, PanelPath path)
{
    restart(display, console, path);
    panel_show(&console->panel, begin_plain(console, 0));
    panel_finish(&console->panel);
    display->light(display->bus.driver, true);
}
