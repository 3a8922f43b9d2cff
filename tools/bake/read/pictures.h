/* Finding and reading the pictures that a model wears. */
#pragma once

#include "tools/bake/read/scene_file.h"

/* Gives every material the picture that the user gave. Without one, a model that has texture
 * coordinates and says nothing of its colours wears a picture that is named after it. */
void pictures_choose(SceneFile *file, const ModelReading *reading);

/* Reads the whole of one, from the model's own file or beside it. The caller frees its pixels. */
bool picture_read(const PictureUse *use, const SceneFile *file, const ModelReading *reading,
                  Image *image, Problem *problem);

/* What stands for full brightness in the vertices' colours; 0 if they say nothing. */
float vertex_color_range(const struct aiMesh *mesh);
