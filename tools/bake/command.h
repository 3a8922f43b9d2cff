#pragma once

/* camber bake MODEL -o FILE: a model, a sprite or a track as C source. */
int command_bake(int argc, char **argv);
