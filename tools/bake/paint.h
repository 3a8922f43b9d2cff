/* Turns a model's own colours and images into one palette and one texture. */
#pragma once

#include "tools/bake/palette.h"
#include "tools/bake/source.h"

/* `shape` has faces of the source. Gives each its place in the texture, or makes it flat. */
void paint_faces(const Source *source, ModelShape *shape, Paint *paint);
