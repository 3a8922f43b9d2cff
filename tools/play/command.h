/* `camber`, `camber race` and `camber slope`: the arcade on the desktop. */
#pragma once

#include "platforms/desktop/relay/remote.h"
#include "tools/play/race_assets.h"

typedef struct {
    PlayOptions play;
    RaceAssets assets;
    Remote remote;
} PlayCommand;

/* `game` is "race", "slope", or NULL for the title screen. The command must not be moved. */
DesktopProgram play_program(PlayCommand *command, const char *game);

/* `commands` is the text of --help. */
int command_title(int argc, char **argv, const char *commands);
int command_race(int argc, char **argv);
int command_slope(int argc, char **argv);
