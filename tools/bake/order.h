/* Works out, once, the order in which a shape's faces must be drawn from every side. */
#pragma once

#include "tools/bake/listener.h"
#include "tools/bake/shape.h"

typedef struct {
    MeshStep *steps;
    size_t count, room;
} Order;

/* Puts the faces in order, cutting those that cannot be ordered whole, unless what would be cut off
 * is under `slack` metres deep. Returns how many faces that takes. If that is over `most` it is an
 * estimate, made as soon as it was plain, and nothing has changed. */
size_t order_faces(ModelShape *shape, size_t most, float slack, Order *order, Report *report);
