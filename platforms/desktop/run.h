/* A whole run of a program on the desktop. */
#pragma once

#include "platforms/desktop/desktop.h"

/* Returns the exit status. */
int desktop_main(const DesktopProgram *program, int argc, char **argv);
