#include "tools/race_files/handling_command.h"

#include <stdlib.h>

#include "host/file.h"
#include "host/options.h"
#include "tools/race_files/handling_file.h"

int command_handling(int argc, char **argv)
{
    const Command command = {
        .name = "camber handling",
        .usage = "> FILE",
        .about = "Prints the constants of the car's handling, with what each does.\n"
                 "camber race --handling FILE loads them again each time that the file is saved.",
    };
    int status = EXIT_SUCCESS;
    if (!options_parse(&command, argc, argv, &status))
        return status;
    handling_file_print_defaults(stdout);
    Problem problem;
    if (file_flush(stdout, "the output", &problem))
        return EXIT_SUCCESS;
    print_line(stderr, "%s: %s", command.name, problem.text);
    return EXIT_FAILURE;
}
