#include "tools/bake/read/pose.h"

#include <stdlib.h>
#include <string.h>

#include "tools/bake/memory.h"

static const PlacedNode *node_named(const SceneFile *file, const char *name)
{
    for (size_t i = 0; i < file->node_count; i++)
        if (strcmp(file->nodes[i].node->mName.data, name) == 0)
            return &file->nodes[i];
    return NULL;
}

static Vec3 vertex_of(const struct aiMesh *mesh, unsigned index)
{
    return vec3(mesh->mVertices[index].x, mesh->mVertices[index].y, mesh->mVertices[index].z);
}

Vec3 *pose_mesh(const SceneFile *file, const PlacedMesh *part)
{
    const PlacedNode *placed = part->placed;
    const struct aiMesh *mesh = part->mesh;
    Vec3 *places = allocate(mesh->mNumVertices, sizeof *places);
    float *weights = allocate(mesh->mNumVertices, sizeof *weights);
    /* In glTF the bones alone place a rigged mesh, and an optimiser keeps its scale in them. */
    bool rigged = part->material->is_gltf;
    for (unsigned i = 0; rigged && i < mesh->mNumBones; i++) {
        const struct aiBone *bone = mesh->mBones[i];
        const PlacedNode *joint = node_named(file, bone->mName.data);
        Transform offset = transform_from_assimp(&bone->mOffsetMatrix);
        Transform place = joint ? transform_chain(&joint->place, &offset) : placed->place;
        for (unsigned j = 0; j < bone->mNumWeights; j++) {
            struct aiVertexWeight pull = bone->mWeights[j];
            Vec3 at = transform_point(&place, vertex_of(mesh, pull.mVertexId));
            places[pull.mVertexId] = vec3_add(places[pull.mVertexId], vec3_scale(at, pull.mWeight));
            weights[pull.mVertexId] += pull.mWeight;
        }
    }
    for (unsigned i = 0; i < mesh->mNumVertices; i++)
        places[i] = weights[i] > 0 ? vec3_scale(places[i], 1 / weights[i])
                                   : transform_point(&placed->place, vertex_of(mesh, i));
    free(weights);
    return places;
}
