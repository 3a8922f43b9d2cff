/* Playing in a window: ticks follow the clock at 60 a second, and frames follow the screen. */
#pragma once

#include "platforms/desktop/input/keys.h"
#include "platforms/desktop/screen/display.h"
#include "platforms/desktop/speaker.h"
#include "tools/play/station.h"

typedef struct {
    Station *station;
    Display display;
    Keys keys;
    Speaker speaker;
    uint64_t ticked_until_ns;
    uint64_t reshaped_at_ns; /* 0 once its size is in the settings */
    uint32_t frames_shown;
    bool stale;        /* The window does not show what a still arcade would draw */
    bool devices_open; /* Sound and gamepads, which wait for the first frame */
    int gauge;
    const char *title;
} Window;

/* Close it whatever this returns. A problem goes to the station. */
bool window_open(Window *window, Station *station);

/* Takes the events, runs the ticks that are due, shows a frame, and waits for the next. */
bool window_frame(Window *window);

void window_close(Window *window);
