/* `camber fuse`: runs the board's filter over a log. */
#pragma once

int command_fuse(int argc, char **argv);
