/* The console's panel path feeding the model of its panel, for --panel and --dump-bus. */
#pragma once

#include "host/problem.h"
#include "panel/panel.h"
#include "platforms/common/app_run.h"
#include "platforms/console/pipeline.h"
#include "sim/panel_model.h"

enum { EMULATOR_READOUT_ROWS = 24 }; /* Under the panel */

typedef struct {
    PanelOptions options;
    int width, height; /* Of the panel */
    Panel panel;
    PanelModel model;
    bool marks_sent; /* For anyone to set */
    bool overflowed;

    /* What the readout shows, as means over the last half second, and the sums for the next. */
    double frames_per_second, percent_sent;
    uint64_t sum_ns, sum_sent, sum_frames;

    void *list_memory[CONSOLE_LIST_BYTES / sizeof(void *)];
    Rgb565 pixels[PANEL_MAX_WIDTH * (PANEL_MAX_HEIGHT + EMULATOR_READOUT_ROWS)];
} Emulator;

/* The emulator starts as all zeros. `dump` is as panel_model_start takes it. */
void emulator_start(Emulator *emulator, PanelOptions options, FILE *dump);

/* Draws and sends one frame. It fails if the model rejects what it is sent. */
bool emulator_frame(Emulator *emulator, const AppRun *run, Problem *problem);

/* What the panel shows: `width` by `height` pixels. */
const Rgb565 *emulator_panel_picture(Emulator *emulator);

/* The same with any marks, and EMULATOR_READOUT_ROWS more. */
const Rgb565 *emulator_picture(Emulator *emulator);
