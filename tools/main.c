/* `camber`: hands the command line to the subcommand that it names, or opens the title screen. */
#include <stdio.h>
#include <string.h>

#include "host/options.h"
#include "host/problem.h"
#include "tools/bake/command.h"
#include "tools/board/command.h"
#include "tools/fuse/command.h"
#include "tools/play/command.h"
#include "tools/race_files/handling_command.h"
#include "tools/watch/command.h"

static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *about;
} subcommands[] = {
    {"race", command_race, "Start the racer"},
    {"slope", command_slope, "Start the downhill skateboard game"},
    {"bake", command_bake, "Turn a model, a picture or a track into C source"},
    {"board", command_board, "Be a skateboard, with no hardware"},
    {"fuse", command_fuse, "Run the tilt filter on a log of the sensor"},
    {"handling", command_handling, "Print the constants of the car's handling"},
    {"watch", command_watch, "Print the tilt samples that a relay delivers"},
};

enum { SUBCOMMAND_COUNT = sizeof subcommands / sizeof *subcommands };

int main(int argc, char **argv)
{
    if (argc > 1 && argv[1][0] != '-') {
        for (size_t i = 0; i < SUBCOMMAND_COUNT; i++) {
            if (strcmp(argv[1], subcommands[i].name) == 0)
                return subcommands[i].run(argc - 1, argv + 1);
        }
        print_line(stderr, "camber: unknown command '%s'; see camber --help", argv[1]);
        return EXIT_USAGE;
    }
    char about[100 * (SUBCOMMAND_COUNT + 2)] =
        "Opens the title screen. Each command has a --help of its own.\n\nCommands:\n";
    size_t used = strlen(about);
    for (size_t i = 0; i < SUBCOMMAND_COUNT; i++)
        used += (size_t)snprintf(about + used, sizeof about - used, "  %-23s %.70s\n",
                                 subcommands[i].name, subcommands[i].about);
    snprintf(about + used, sizeof about - used, "\nOptions:");
    return command_title(argc, argv, about);
}
