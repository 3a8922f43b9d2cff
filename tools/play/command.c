#include "tools/play/command.h"

#include <string.h>

#include "arcade/arcade_app.h"
#include "platforms/desktop/run.h"

static bool check_options(void *play, Desktop *desktop)
{
    return play_options_check(play, &desktop->problem);
}

DesktopProgram play_program(PlayCommand *command, const char *game)
{
    memset(command, 0, sizeof *command);
    command->play.arcade.game = game;
    DesktopProgram program = {&arcade_app, &command->play.arcade, .command = "camber",
                              .usage = game ? "[OPTIONS]" : "[COMMAND] [OPTIONS]"};
    program.addons[0] = (Addon){&command->play, command->play.options,
                                play_options_list(&command->play), .check = check_options};
    program.addons[1] = race_assets_addon(&command->assets, &command->play);
    if (!play_offers_racer(&command->play)) /* Its title screen still leads to the racer's files. */
        program.addons[1].option_count = 0;
    program.addons[2] = remote_addon(&command->remote);
    return program;
}

static int play(const char *game, const char *name, const char *about, int argc, char **argv)
{
    static PlayCommand command; /* Too large for a stack */
    DesktopProgram program = play_program(&command, game);
    program.command = name;
    program.about = about;
    return desktop_main(&program, argc, argv);
}

int command_title(int argc, char **argv, const char *commands)
{
    return play(NULL, "camber", commands, argc, argv);
}

int command_race(int argc, char **argv)
{
    return play("race", "camber race",
                "Starts the racer. Arrows or WASD drive, Space boosts, and Esc pauses.", argc,
                argv);
}

int command_slope(int argc, char **argv)
{
    return play("slope", "camber slope",
                "Starts the downhill skateboard game. Left and right steer, and Esc pauses.", argc,
                argv);
}
