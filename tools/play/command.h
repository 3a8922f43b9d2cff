#pragma once

/* camber: the title screen. `commands` lists the subcommands, for --help. */
int command_title(int argc, char **argv, const char *commands);

/* camber race and camber slope: straight into that game. */
int command_race(int argc, char **argv);
int command_slope(int argc, char **argv);
