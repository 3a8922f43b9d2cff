/* From the importer's forms to the engine's. */
#pragma once

#include "tools/bake/order.h"
#include "tools/bake/palette.h"

/* Returns the mesh and all that it points to as one block, for free(). */
Mesh *pack_mesh(const ModelShape *shape, const Paint *paint, const Order *order);
