/* The panel's pins and SPI2 behind the core's Display. Each frame feeds the watchdog.
 * A driver error restarts the chip, which then takes the classic path. */
#pragma once

#include "platforms/console/display.h"

/* Leaves the backlight off. */
Display lcd_open(void);
