/* Looking at a car-sized mesh as a player would. */
#pragma once

#include "tests/support/picture.h"
#include "tools/bake/model.h"

#define BACKDROP ((Rgb565)0x1234)

/* The colour at so many metres right of the picture's middle and above the ground. */
Color turntable_color(const Mesh *mesh, float yaw, float right_m, float up_m);

/* The largest share of the mesh's pixels that show a hidden surface, over views `step` degrees
 * apart from all round, above and below. */
double turntable_worst_order(const Mesh *mesh, float distance_m, int width, int step);

/* Writes an OBJ file and fails the test unless it loads. */
Mesh *load_text(const char *path, const char *text, ModelOptions options);
