/* The main() of a game that defines camber_app, and none of its own. */
#include <string.h>

#include "platforms/desktop/run.h"

int main(int argc, char **argv)
{
    const char *slash = argc > 0 ? strrchr(argv[0], '/') : NULL;
    DesktopProgram program = {
        .app = &camber_app,
        .command = slash ? slash + 1 : camber_app.name,
        .usage = "[OPTIONS]",
        .about = camber_app.name,
    };
    return desktop_main(&program, argc, argv);
}
