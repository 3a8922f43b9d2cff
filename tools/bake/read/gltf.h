/* Assimp reads plain glTF and Draco, and misreads most else that optimisers write. This restates
 * such a file as a plain one. */
#pragma once

#include "tools/bake/read/reading.h"

/* Replaces a glTF 2 file, as text or GLB, by a GLB without meshopt compression, quantised
 * attributes, instancing, or pictures that are named in extensions. Any other file stays as it is,
 * and then *is_gltf2 is false. */
bool gltf_make_plain(const ModelReading *reading, Contents *file, bool *is_gltf2);
