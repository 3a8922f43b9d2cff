/* The files that a run is written to: its frames, its bus traffic, its sound and a screenshot. */
#pragma once

#include "arcade/arcade.h"
#include "host/problem.h"
#include "platforms/desktop/screen/canvas.h"
#include "tools/play/choices.h"

/* A file that was not asked for is NULL. */
typedef struct {
    const Choices *choices;
    FILE *frames, *bus, *wave;
    Sound sound;
} Capture;

/* The capture starts as all zeros. */
bool capture_open(Capture *capture, const Choices *choices, Problem *problem);

/* After each tick, which counts from 1. It draws only a frame that is to be written. */
bool capture_tick(Capture *capture, const Arcade *arcade, uint32_t tick, Canvas *canvas,
                  Problem *problem);

/* Takes the screenshot, and sees that all has reached its file. */
bool capture_finish(Capture *capture, const Arcade *arcade, Canvas *canvas, Problem *problem);

void capture_close(Capture *capture);
