/* Stands in for each subcommand that a build for Windows lacks the libraries for. */
#include <stdlib.h>

#include "host/problem.h"

int command_absent(int argc, char **argv);

int command_absent(int argc, char **argv)
{
    (void)argc;
    print_line(stderr, "camber: this build leaves out '%s'; see Windows in docs/installing.md",
               argv[0]);
    return EXIT_FAILURE;
}
