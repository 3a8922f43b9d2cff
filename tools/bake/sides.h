/* Which sides of which faces can be seen. Modellers show both, and the engine only the front. */
#pragma once

#include "tools/bake/listener.h"
#include "tools/bake/shape.h"

/* Turns over the parts that are inside out, and gives a back to each face that shows one. The
 * shape is welded, and has faces. */
void mend_sides(ModelShape *shape, Report *report);

/* Drops the faces of which neither side shows from anywhere round it. */
void drop_hidden_faces(ModelShape *shape, Report *report);
