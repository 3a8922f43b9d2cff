#include "platforms/common/emulator.h"

#include "gfx/text.h"

enum { READOUT_FRAMES = APP_TICKS_PER_SECOND / 2, SENT_COLOR = 0x50F0A0, HINT_COLOR = 0xB8C4E0 };

void emulator_start(Emulator *emulator, PanelOptions options, FILE *dump)
{
    emulator->options = options;
    emulator->width = panel_area(options).width;
    emulator->height = panel_area(options).height;
    panel_start(&emulator->panel, panel_model_start(&emulator->model, options.controller, dump),
                options);
}

static DrawList begin_list(Emulator *emulator, int height)
{
    DrawList list;
    gfx_begin(&list, emulator->list_memory, sizeof emulator->list_memory, emulator->width, height);
    return list;
}

static void measure(Emulator *emulator)
{
    uint32_t sent = 0;
    for (int i = 0; i < emulator->width * emulator->height; i++)
        sent += emulator->model.chip.written[i];
    emulator->sum_sent += sent;
    emulator->sum_ns += emulator->model.timeline.frame_ns;
    if (++emulator->sum_frames < READOUT_FRAMES)
        return;
    emulator->frames_per_second = 1e9 * READOUT_FRAMES / (double)emulator->sum_ns;
    emulator->percent_sent =
        100.0 * (double)emulator->sum_sent / READOUT_FRAMES / (emulator->width * emulator->height);
    emulator->sum_ns = emulator->sum_sent = emulator->sum_frames = 0;
}

bool emulator_frame(Emulator *emulator, const AppRun *run, Problem *problem)
{
    DrawList list = begin_list(emulator, emulator->height);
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
    DrawList list = begin_list(emulator, emulator->height + EMULATOR_READOUT_ROWS);
    gfx_rectangle(&list, (Point){0, (float)emulator->height},
                  (Point){(float)list.width, (float)list.height}, 0);
    gfx_capitals(&list, 4, emulator->height + 3, figures, (TextStyle){1, SENT_COLOR, false});
    gfx_capitals(&list, 4, emulator->height + 14,
                 emulator->options.path == PANEL_CLASSIC ? "CLASSIC BUS    TAB: MARK PIXELS SENT"
                                                         : "TWO-LINE BUS    TAB: MARK PIXELS SENT",
                 (TextStyle){1, HINT_COLOR, false});
    gfx_paint(&list, &(Band){emulator->pixels, emulator->width, 0, list.height});
}

const Rgb565 *emulator_panel_picture(Emulator *emulator)
{
    panel_chip_picture(&emulator->model.chip, emulator->pixels);
    return emulator->pixels;
}

const Rgb565 *emulator_picture(Emulator *emulator)
{
    const PanelChip *chip = &emulator->model.chip;
    panel_chip_picture(chip, emulator->pixels);
    for (int i = 0; emulator->marks_sent && i < emulator->width * emulator->height; i++) {
        Color color = color_from_rgb565(emulator->pixels[i]);
        emulator->pixels[i] = color_to_rgb565(chip->written[i] ? color_mix(color, SENT_COLOR, 200)
                                                               : color_dim(color, 110));
    }
    draw_readout(emulator);
    return emulator->pixels;
}
