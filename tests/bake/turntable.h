/* Looking at a car-sized mesh as a player would. */
#pragma once

#include "tests/bake/loading.h"
#include "tests/support/picture.h"
#include "tools/bake/palette.h"

#define BACKDROP ((Rgb565)0xF81E) /* A magenta that no model here shows */

/* The colour at so many metres right of the picture's middle and above the ground. */
Color turntable_color(const Mesh *mesh, float yaw, float right_m, float up_m);

/* The largest share of the mesh's pixels that show a hidden surface, over views `step` degrees
 * apart from all round, above and below. */
double turntable_worst_order(const Mesh *mesh, float distance_m, int width, int step);

/* The worst shares of a car's pixels, from eight sides, as the race's camera shows it on the panel.
 */
typedef struct {
    double different;    /* Only one mesh covers them, or a channel differs by over 48 of 255 */
    double out_of_order; /* In `small` */
} Likeness;

Likeness turntable_likeness(const Mesh *full, const Mesh *small);

/* Under 10% are different and under 0.5% out of order, and the console takes the small one. */
void assert_console_likeness(const Mesh *full, const Mesh *small, const char *name);

#define assert_shows(mesh, yaw, right_m, up_m, color)                                              \
    assert_in_range(color_difference(turntable_color(mesh, yaw, right_m, up_m), color), 0, 12)
