/* Painting a skin to look as the full model does from the same places. */
#pragma once

#include "tools/bake/palette.h"
#include "tools/bake/skin/samples.h"

/* Gives each face its light and its one best colour, and the paint its palette. Returns, for
 * free(), how wrong each face would look in that colour alone. */
float *repaint_faces(const Samples *samples, ModelShape *skin, Paint *paint);

/* Makes all faces flat but those that need it most, `most` at most. Returns how many those are. */
size_t choose_textured(const Samples *samples, ModelShape *skin, const float *needs, size_t most);

/* Paints the texels of faces that have been laid out. */
void repaint_texels(const Samples *samples, const ModelShape *skin, Paint *paint);
