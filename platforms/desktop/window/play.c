#include "platforms/desktop/window/play.h"

#include "platforms/desktop/window/window.h"

bool window_play(Desktop *desktop)
{
    Window window;
    bool ok = window_open(&window, desktop);
    while (ok && !desktop_is_done(desktop))
        ok = window_frame(&window);
    window_close(&window);
    return ok && desktop_finish(desktop);
}
