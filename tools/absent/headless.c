/* Stands in for the window, the player's own files and the relay, in a build with no libraries. */
#include "platforms/desktop/window/play.h"
#include "tools/play/command.h"

static bool refuse(Desktop *desktop, const char *what)
{
    return problem_set(&desktop->problem,
                       "this build has no %s, and runs the games only with --headless --frames N; "
                       "see Windows in docs/installing.md",
                       what);
}

bool window_play(Desktop *desktop)
{
    return refuse(desktop, "window");
}

static bool refuse_if_given(void *context, Desktop *desktop)
{
    for (const Option *option = context; option->name; option++) {
        if (*option->text)
            return refuse(desktop, option->name);
    }
    return true;
}

/* Fewer than the rows hold, so that a row with no name ends them. */
static Addon absent_options(Option *rows, const char *const *names, int count, const char **values)
{
    for (int i = 0; i < count; i++)
        rows[i] = (Option){names[i], "...", "Not in this build", .text = &values[i]};
    return (Addon){rows, rows, count, .check = refuse_if_given};
}

Addon race_assets_addon(RaceAssets *assets, PlayOptions *play)
{
    (void)play;
    static const char *const names[] = {"--car", "--track", "--ghost", "--handling"};
    static const char *values[COUNT_OF(names)];
    return absent_options(assets->options, names, COUNT_OF(names), values);
}

Addon remote_addon(Remote *remote)
{
    static const char *const names[] = {"--relay", "--board", "--secret-file"};
    static const char *values[COUNT_OF(names)];
    return absent_options(remote->options, names, COUNT_OF(names), values);
}
