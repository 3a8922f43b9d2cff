/* The page's keys, gamepads, mouse, fingers and tilt, as devices. */
#pragma once

#include "platforms/common/app_run.h"

/* Loads the bindings and offers their menu, so call it once the platform has its storage. */
void input_open(AppRun *run);

/* Once a tick. A pointer's place counts in a picture of this size. */
void input_read(Devices *devices, int width, int height);

/* After the tick. */
void input_rumble(void);
