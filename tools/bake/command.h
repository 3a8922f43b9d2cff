#pragma once

/* camber bake MODEL -o FILE: a model and its texture as C source. */
int command_bake(int argc, char **argv);
