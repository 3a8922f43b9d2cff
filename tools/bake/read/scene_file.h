/* A model's file, opened through Assimp. */
#pragma once

#include <assimp/scene.h>

#include "tools/bake/read/material.h"
#include "tools/bake/read/reading.h"

typedef struct {
    const struct aiNode *node;
    Transform place; /* In the file's own axes */
} PlacedNode;

/* A mesh, where one node places it. */
typedef struct {
    const PlacedNode *placed;
    const struct aiMesh *mesh;
    const Material *material;
} PlacedMesh;

typedef struct {
    const struct aiScene *scene; /* Its polygons are triangles */
    PlacedNode *nodes;           /* All of them, parents first */
    size_t node_count;
    size_t triangle_count; /* A mesh counts as often as nodes place it */
    Material *materials;   /* One for each of the scene's */
    PlacedMesh *parts;     /* Those with faces */
    size_t part_count;
    Problem missing; /* A side file that could not be read, if its text is not empty */
} SceneFile;

/* It is to be closed after a failure too. */
bool scene_file_open(SceneFile *file, const ModelReading *reading);
void scene_file_close(SceneFile *file);

Transform transform_from_assimp(const struct aiMatrix4x4 *matrix);
