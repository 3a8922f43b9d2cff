/* Where a mesh's vertices lie, under its node or its bones. */
#pragma once

#include "tools/bake/read/scene_file.h"

/* One place for each vertex, in the file's own axes, for free(). */
Vec3 *pose_mesh(const SceneFile *file, const PlacedMesh *part);
