/* An app's picture on the page: at any size, or as the console's panel shows it. */
#pragma once

#include "platforms/common/app_run.h"

typedef struct {
    int width, height;
} ScreenSize;

void screen_show_panel(bool shown);
bool screen_shows_panel(void);

/* Of what the app draws. */
ScreenSize screen_size(void);

/* After each tick: sends its frame to the panel, if that is shown. */
void screen_record(const AppRun *run);

void screen_show(const AppRun *run, float blend);
