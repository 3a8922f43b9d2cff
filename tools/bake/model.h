/* Reads what modellers export, and makes of it a mesh that looks right without a Z-buffer.
 * The library is camber_bake, and docs/cars.md explains its method. */
#pragma once

#include "scene/mesh.h"
#include "tools/bake/options.h"

/* Returns the mesh and all that it points to as one block, for free(), or else NULL. */
Mesh *model_load(const char *path, const ModelOptions *options, Problem *problem);

/* Whether its extension is that of a format that model_load() reads. */
bool model_is_file_name(const char *path);
