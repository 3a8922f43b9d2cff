/* Modelling programs show both sides of a face, and the engine only its front. */
#pragma once

#include "tools/bake/shape.h"

/* Turns over the parts that are inside out, and gives a back to each face that shows one. When
 * `sparing`, it also drops the faces of which nothing was seen. The shape is welded. */
void mend_sides(Shape *shape, bool sparing);
