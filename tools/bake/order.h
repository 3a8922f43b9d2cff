/* Works out, once, the order in which a shape's faces must be drawn from every side. */
#pragma once

#include "tools/bake/shape.h"

typedef struct {
    MeshStep *steps;
    size_t count, room;
} Order;

/* Puts the faces in order, cutting those that cannot be ordered whole, unless what would be cut off
 * is under `slack` metres deep. Changes nothing, and returns false, if that takes over `most`
 * faces. */
bool order_faces(Shape *shape, size_t most, float slack, Order *order);
