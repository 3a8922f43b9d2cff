/* What the window remembers from one run to the next. */
#pragma once

#include "platforms/desktop/launch.h"
#include "platforms/desktop/screen/display.h"
#include "store/setting.h"

typedef struct {
    bool fullscreen, maximized;
    uint16_t width, height; /* In points; 0 for the usual */
    uint8_t bus;            /* For --panel: 0 for the usual, or one more than a PanelPath */
} WindowSettings;

extern const SettingTable window_settings_table;

WindowShape window_first_shape(const WindowSettings *settings, const Launch *launch);

/* A size that the command line asked for is for that run alone. */
void window_remember_shape(WindowSettings *settings, const Launch *launch, WindowShape shape);
