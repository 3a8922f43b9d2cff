/* Simplifying a closed surface by collapsing its cheapest edge, again and again. meshoptimizer
 * keeps vertices where they were; this moves them, which a few hundred triangles need. */
#pragma once

#include "tools/bake/skin/quadric.h"

typedef struct Collapser Collapser;

/* Takes over the shape, and a quadric for each of its vertices. */
Collapser *collapser_new(ModelShape shape, Quadric *quadrics);
void collapser_free(Collapser *collapser);

/* Goes on until at most `most` faces are left, and returns a copy of them. */
ModelShape collapser_reduce(Collapser *collapser, size_t most);
