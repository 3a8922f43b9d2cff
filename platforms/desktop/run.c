#include "platforms/desktop/run.h"

#include <stdlib.h>

#include "platforms/desktop/window/play.h"

static bool play_headless(Desktop *desktop)
{
    bool ok = desktop_open(desktop) && desktop_start(desktop);
    while (ok && !desktop_is_done(desktop)) {
        Devices devices;
        devices_clear(&devices);
        desktop_tick(desktop, &devices);
        ok = desktop_record(desktop);
    }
    return ok && desktop_finish(desktop);
}

int desktop_main(const DesktopProgram *program, int argc, char **argv)
{
    Desktop desktop;
    int status;
    if (!desktop_parse(&desktop, program, argc, argv, &status))
        return status;
    bool ok = desktop.launch.headless ? play_headless(&desktop) : window_play(&desktop);
    if (!ok && desktop.problem.text[0])
        print_line(stderr, "%s: %s", program->command, desktop.problem.text);
    desktop_close(&desktop);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
