/* A board that does nothing: no key is pressed, no time passes, and the flash stays empty. */
#pragma once

#include "platforms/console/hardware.h"

/* It lacks memory, a painter, and the bus's `send` and `reclaim`. */
ConsoleHardware idle_hardware(void);
