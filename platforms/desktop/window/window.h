/* Playing in a window: ticks follow the clock at 60 a second, and frames follow the screen. */
#pragma once

#include "platforms/desktop/desktop.h"
#include "platforms/desktop/files/user_data.h"
#include "platforms/desktop/input/keys.h"
#include "platforms/desktop/screen/display.h"
#include "platforms/desktop/window/speaker.h"
#include "platforms/desktop/window/window_settings.h"

typedef struct {
    Desktop *desktop;
    UserData *user_data;
    WindowSettings settings;
    Display display;
    Keys keys;
    Speaker speaker;
    uint64_t ticked_until_ns;
    uint64_t reshaped_at_ns; /* 0 once its size is in the settings */
    uint32_t frames_shown;
    bool stale;        /* The window does not show what an unchanged app would draw */
    bool devices_open; /* Sound and gamepads, which wait for the first frame */
    bool lost_focus, quitting, was_playing;
    const char *title;
} Window;

/* Opens the user's data and the window, and starts the desktop. Close it whatever this returns. A
 * problem goes to the desktop. It must not be moved. */
bool window_open(Window *window, Desktop *desktop);

/* Takes the events, runs the ticks that are due, shows a frame, and waits for the next. */
bool window_frame(Window *window);

/* Waits for whatever is unsaved. */
void window_close(Window *window);
