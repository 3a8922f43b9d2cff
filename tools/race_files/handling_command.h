/* `camber handling`: prints a handling file to start from. */
#pragma once

int command_handling(int argc, char **argv);
