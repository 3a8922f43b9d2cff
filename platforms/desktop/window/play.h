/* A whole run in a window. This header needs no SDL. */
#pragma once

#include "platforms/desktop/desktop.h"

/* From desktop_open to desktop_finish. A problem goes to the desktop. */
bool window_play(Desktop *desktop);
