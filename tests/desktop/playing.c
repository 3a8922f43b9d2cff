#include "tests/desktop/playing.h"

#include "tests/support/test.h"

PlayCommand command;
Desktop desktop;
Window window;

void playing_open(const char *game, char **argv)
{
    int argc = 0, status;
    while (argv[argc])
        argc++;
    DesktopProgram program = play_program(&command, game);
    assert_true(desktop_parse(&desktop, &program, argc, argv, &status));
    if (desktop.launch.headless ? !desktop_open(&desktop) || !desktop_start(&desktop)
                                : !window_open(&window, &desktop))
        fail_msg("%s", desktop.problem.text);
}

void playing_close(void)
{
    if (!desktop.launch.headless)
        window_close(&window);
    desktop_close(&desktop);
}
