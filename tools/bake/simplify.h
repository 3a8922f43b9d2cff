/* Fewer triangles for the same look, through meshoptimizer. */
#pragma once

#include "tools/bake/palette.h"
#include "tools/bake/shape.h"

/* Returns a welded copy of a painted, welded shape, with at most `most` faces. */
ModelShape simplify(const ModelShape *shape, const Paint *paint, size_t most);
