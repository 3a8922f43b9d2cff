/* A small window that shows the board, and leans it by keys or mouse. */
#pragma once

#include "platforms/desktop/screen/display.h"
#include "tools/board/simulation.h"

/* False if there is no display. Close it either way. */
bool board_window_open(Display *display, const char *name);

/* Returns when the window is closed. With no hand on it, the board leans by `resting_deg`. */
bool board_window_run(Display *display, Simulation *simulation, float resting_deg,
                      Problem *problem);
