/* `camber board`: a skateboard without hardware. */
#pragma once

int command_board(int argc, char **argv);
