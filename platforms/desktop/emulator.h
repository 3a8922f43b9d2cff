/* The console's panel path feeding the model of its panel, for --panel and --dump-bus. */
#pragma once

#include "host/problem.h"
#include "panel/panel.h"
#include "platforms/common/app_run.h"
#include "sim/ili9341_bus.h"

enum { EMULATOR_LIST_BYTES = 40000 };         /* As the console has */
enum { EMULATOR_HEIGHT = PANEL_HEIGHT + 24 }; /* The panel, and a readout under it */

typedef struct {
    Panel panel;
    Ili9341Bus model;
    bool marks_sent; /* For anyone to set */
    bool overflowed;

    /* What the readout shows, as means over the last half second, and the sums for the next. */
    double frames_per_second, percent_sent;
    uint64_t sum_ns, sum_sent, sum_frames;

    void *list_memory[EMULATOR_LIST_BYTES / sizeof(void *)];
    Rgb565 pixels[PANEL_WIDTH * EMULATOR_HEIGHT];
} Emulator;

/* The emulator starts as all zeros. `dump` is as ili9341_bus_start takes it. */
void emulator_start(Emulator *emulator, PanelPath path, FILE *dump);

/* Draws and sends one frame. It fails if the model rejects what it is sent. */
bool emulator_frame(Emulator *emulator, const AppRun *run, Problem *problem);

/* What the panel shows: PANEL_WIDTH by PANEL_HEIGHT pixels. */
const Rgb565 *emulator_panel_picture(Emulator *emulator);

/* The same with any marks, over the readout: PANEL_WIDTH by EMULATOR_HEIGHT pixels. */
const Rgb565 *emulator_picture(Emulator *emulator);
