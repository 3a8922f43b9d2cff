#include "platforms/desktop/emulator.h"

#include "gfx/text.h"

enum { READOUT_FRAMES = APP_TICKS_PER_SECOND / 2, SENT_COLOR = 0x50F0A0, HINT_COLOR = 0xB8C4E0 };

void emulator_start(Emulator *emulator, PanelPath path, FILE *dump)
{
    panel_start(&emulator->panel, ili9341_bus_start(&emulator->model, dump),
                (PanelOptions){.path = path});
}

static DrawList begin_list(Emulator *emulator, int height)
{
    DrawList list;
    gfx_begin(&list, emulator->list_memory, sizeof emulator->list_memory, PANEL_WIDTH, height);
    return list;
}

static void measure(Emulator *emulator)
{
    uint32_t sent = 0;
    for (int i = 0; i < ILI9341_PIXELS; i++)
        sent += emulator->model.chip.written[i];
    emulator->sum_sent += sent;
    emulator->sum_ns += emulator->model.timeline.frame_ns;
    if (++emulator->sum_frames < READOUT_FRAMES)
        return;
    emulator->frames_per_second = 1e9 * READOUT_FRAMES / (double)emulator->sum_ns;
    emulator->percent_sent = 100.0 * (double)emulator->sum_sent / READOUT_FRAMES / ILI9341_PIXELS;
    emulator->sum_ns = emulator->sum_sent = emulator->sum_frames = 0;
}

bool emulator_frame(Emulator *emulator, const AppRun *run, Problem *problem)
{
    DrawList list = begin_list(emulator, PANEL_HEIGHT);
    app_run_draw(run, 1, &list);
    if (list.overflows && !emulator->overflowed) {
        emulator->overflowed = true;
        print_line(stderr, "camber: the console's draw list is full, so its panel lacks figures");
    }
    panel_show(&emulator->panel, &list);
    measure(emulator);
    const char *error = emulator->model.chip.error;
    return !error || problem_set(problem, "the panel model rejected a frame: %s", error);
}

static void draw_readout(Emulator *emulator)
{
    char figures[TEXT_MAX_LENGTH] = "MEASURING";
    if (emulator->frames_per_second > 0)
        snprintf(figures, sizeof figures, "MODELLED: %.0f FPS, %.0f%% OF PIXELS SENT",
                 emulator->frames_per_second, emulator->percent_sent);
    DrawList list = begin_list(emulator, EMULATOR_HEIGHT);
    gfx_rectangle(&list, (Point){0, PANEL_HEIGHT}, (Point){PANEL_WIDTH, EMULATOR_HEIGHT}, 0);
    gfx_capitals(&list, 4, PANEL_HEIGHT + 3, figures, (TextStyle){1, SENT_COLOR, false});
    gfx_capitals(&list, 4, PANEL_HEIGHT + 14,
                 emulator->panel.path == PANEL_CLASSIC ? "CLASSIC BUS    TAB: MARK PIXELS SENT"
                                                       : "TWO-LINE BUS    TAB: MARK PIXELS SENT",
                 (TextStyle){1, HINT_COLOR, false});
    gfx_paint(&list, &(Band){emulator->pixels, PANEL_WIDTH, 0, EMULATOR_HEIGHT});
}

const Rgb565 *emulator_panel_picture(Emulator *emulator)
{
    ili9341_picture(&emulator->model.chip, emulator->pixels);
    return emulator->pixels;
}

const Rgb565 *emulator_picture(Emulator *emulator)
{
    const Ili9341 *chip = &emulator->model.chip;
    ili9341_picture(chip, emulator->pixels);
    for (int i = 0; emulator->marks_sent && i < ILI9341_PIXELS; i++) {
        Color color = color_from_rgb565(emulator->pixels[i]);
        emulator->pixels[i] = color_to_rgb565(chip->written[i] ? color_mix(color, SENT_COLOR, 200)
                                                               : color_dim(color, 110));
    }
    draw_readout(emulator);
    return emulator->pixels;
}
