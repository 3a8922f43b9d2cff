/* The questions that fit the console to its panel. They change screen->settings, which the caller
 * then stores. None can leave the screen blank: with no answer, what worked before comes back. */
#pragma once

#include "platforms/console/screen.h"

/* Lets the owner try each controller, turn and mirror, and order of colours. */
void setup_check_picture(ConsoleScreen *screen);

/* Restarts the panel on the fastest path that is shown to work. Returns that path and why. */
const char *setup_choose_path(ConsoleScreen *screen);
