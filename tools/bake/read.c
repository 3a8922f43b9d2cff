#include "tools/bake/read.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tools/bake/folder.h"
#include "tools/bake/lookup.h"
#include "tools/bake/memory.h"
#include "tools/bake/wavefront.h"

enum { WHITE = 0xFFFFFF, UNPAINTED = 0xD8D8D8 };

typedef struct {
    Source *source;
    const ModelOptions *options;
    const struct aiScene *scene;
    Folder folder;
    bool has_one_picture; /* The source's first, whatever the materials say */
    bool is_gltf;         /* Whose colours are linear, and multiply each other */
    Problem *problem;
} Reading;

static bool read_picture(const Reading *reading, Picture *picture, const char *path,
                         Problem *problem)
{
    outputs_spare(reading->options->outputs, path);
    Contents file;
    if (!file_read(path, MODEL_MAX_FILE_SIZE, &file, problem))
        return false;
    bool read = picture_decode(picture, file.bytes, file.size, path, problem);
    free(file.bytes);
    return read;
}

static bool read_named_picture(const Reading *reading, Picture *picture, Problem *problem)
{
    const char *name = picture->name;
    for (unsigned i = 0; i < reading->scene->mNumTextures; i++) {
        const struct aiTexture *inside = reading->scene->mTextures[i];
        bool named = *name == '*' ? strtoul(name + 1, NULL, 10) == i
                                  : strcmp(name, inside->mFilename.data) == 0;
        if (named && inside->mHeight == 0)
            return picture_decode(picture, inside->pcData, inside->mWidth,
                                  "a texture inside the model's file", problem);
    }
    char path[MODEL_MAX_PATH];
    lookup_file(reading->folder.model, name, path);
    return read_picture(reading, picture, path, problem);
}

/* A side file that cannot be read stops a bake. A game goes on without it. */
static bool do_without(const Reading *reading, const Problem *missing)
{
    if (reading->options->strict)
        return problem_set(reading->problem, "%s (for %s)", missing->text, reading->folder.model);
    print_line(stderr, "camber: %s; going on without it", missing->text);
    return true;
}

static bool find_picture(Reading *reading, const struct aiMaterial *material, Coat *coat)
{
    Source *source = reading->source;
    struct aiString name;
    if (reading->has_one_picture) {
        coat->picture = source->pictures;
        return true;
    }
    if (aiGetMaterialString(material, AI_MATKEY_TEXTURE_DIFFUSE(0), &name) != aiReturn_SUCCESS)
        return true;
    Picture *picture = source->pictures, *end = picture + source->picture_count;
    while (picture != end && strcmp(picture->name, name.data) != 0)
        picture++;
    if (picture == end) {
        source->picture_count++;
        picture->name = memcpy(allocate(name.length + 1, 1), name.data, name.length);
        Problem missing;
        if (!read_named_picture(reading, picture, &missing))
            return do_without(reading, &missing);
    }
    coat->picture = picture->rgb ? picture : NULL;
    return true;
}

static Color to_color(const Reading *reading, struct aiColor4D from, float full)
{
    Color color = 0;
    for (int i = 0; i < 3; i++) {
        float level = clamp_float((i == 0 ? from.r : i == 1 ? from.g : from.b) / full, 0, 1);
        if (reading->is_gltf)
            level = powf(level, 1 / 2.2f);
        color = color << 8 | (Color)round_to_int(level * 255);
    }
    return color;
}

/* What stands for full brightness in the vertices' colours; 0 if they say nothing. */
static float vertex_color_range(const struct aiMesh *mesh)
{
    float low = 1, high = 0;
    for (unsigned i = 0; mesh->mColors[0] && i < mesh->mNumVertices; i++) {
        struct aiColor4D color = mesh->mColors[0][i];
        low = min_float(low, min_float(color.r, min_float(color.g, color.b)));
        high = max_float(high, max_float(color.r, max_float(color.g, color.b)));
    }
    return low == 1 ? 0.0f : high > 2 ? 255.0f : 1.0f;
}

/* Assimp gives a material to faces that have none. */
static bool is_made_up(const struct aiMaterial *material)
{
    struct aiString name;
    return aiGetMaterialString(material, AI_MATKEY_NAME, &name) == aiReturn_SUCCESS &&
           strcmp(name.data, AI_DEFAULT_MATERIAL_NAME) == 0;
}

static Color material_color(const Reading *reading, const struct aiMaterial *material)
{
    struct aiColor4D color;
    if (is_made_up(material) ||
        aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &color) != aiReturn_SUCCESS)
        return UNPAINTED;
    return to_color(reading, color, 1);
}

/* With a picture of its emission, most of a material is usually dark. */
static bool is_lamp(const struct aiMaterial *material)
{
    struct aiColor4D glow;
    return aiGetMaterialColor(material, AI_MATKEY_COLOR_EMISSIVE, &glow) == aiReturn_SUCCESS &&
           glow.r + glow.g + glow.b > 0.1f &&
           aiGetMaterialTextureCount(material, aiTextureType_EMISSIVE) == 0;
}

static bool add_mesh(Reading *reading, const struct aiMesh *mesh)
{
    Shape *shape = &reading->source->shape;
    const struct aiMaterial *material = reading->scene->mMaterials[mesh->mMaterialIndex];
    const struct aiVector3D *uv = mesh->mTextureCoords[0];
    Coat coat = {0};
    if (uv && !find_picture(reading, material, &coat))
        return false;
    float range = coat.picture ? 0 : vertex_color_range(mesh);
    bool covered = (coat.picture || range > 0) && !reading->is_gltf;
    Color base = covered ? WHITE : material_color(reading, material);
    Face face = {.flags = is_lamp(material) ? FACE_LAMP : 0};

    /* Modellers' axes are right-handed and the engine's left-handed, so x changes its sign. */
    uint32_t first = (uint32_t)shape->vertex_count;
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        struct aiVector3D at = mesh->mVertices[i];
        if (!(fabsf(at.x) + fabsf(at.y) + fabsf(at.z) < 1e15f))
            return problem_set(reading->problem, "%s has a vertex that lies nowhere",
                               reading->folder.model);
        shape_add_vertex(shape, reading->options->z_up ? vec3(-at.x, at.z, -at.y)
                                                       : vec3(-at.x, at.y, at.z));
    }
    for (unsigned i = 0; i < mesh->mNumFaces; i++) {
        if (mesh->mFaces[i].mNumIndices != 3)
            continue;
        for (int corner = 0; corner < 3; corner++) {
            unsigned index = mesh->mFaces[i].mIndices[corner];
            face.corners[corner] = first + index;
            if (coat.picture)
                face.uv[corner] = (Point){clamp_float(uv[index].x, -4096, 4096),
                                          clamp_float(1 - uv[index].y, -4096, 4096)};
            coat.tints[corner] =
                range > 0 ? color_light(to_color(reading, mesh->mColors[0][index], range), base)
                          : base;
        }
        reading->source->coats[shape->face_count] = coat;
        shape_add_face(shape, face);
    }
    return true;
}

/* A mesh counts as often as nodes place it. It stops counting past the limit. */
static size_t count_triangles(const struct aiScene *scene)
{
    size_t count = 0, waiting = 0, room = 0;
    const void **nodes = NULL;
    const struct aiNode *node = scene->mRootNode;
    for (; node; node = waiting ? nodes[--waiting] : NULL) {
        for (unsigned i = 0; i < node->mNumMeshes && count <= MODEL_MAX_TRIANGLES; i++) {
            const struct aiMesh *mesh = scene->mMeshes[node->mMeshes[i]];
            for (unsigned j = 0; j < mesh->mNumFaces; j++)
                count += (size_t)max_int((int)mesh->mFaces[j].mNumIndices - 2, 0);
        }
        for (unsigned i = 0; i < node->mNumChildren; i++) {
            nodes = make_room(nodes, waiting, &room, sizeof *nodes);
            nodes[waiting++] = node->mChildren[i];
        }
    }
    free(nodes);
    return count;
}

static bool import_scene(Reading *reading)
{
    const char *path = reading->folder.model, *slash = strrchr(path, '/');
    reading->scene = aiImportFileEx(slash ? slash + 1 : path, aiProcess_ValidateDataStructure,
                                    &reading->folder.io);
    const Problem *missing = &reading->folder.problem;
    if (!reading->scene && missing->text[0])
        return problem_set(reading->problem, "%s", missing->text);
    if (!reading->scene)
        return problem_set(reading->problem, "cannot read %s as a model: %s", path,
                           aiGetErrorString());
    if (count_triangles(reading->scene) > MODEL_MAX_TRIANGLES)
        return problem_set(reading->problem, "%s has more than %d triangles", path,
                           MODEL_MAX_TRIANGLES);
    reading->scene = aiApplyPostProcessing(reading->scene,
                                           aiProcess_Triangulate | aiProcess_PreTransformVertices);
    if (!reading->scene)
        return problem_set(reading->problem, "%s has no faces", path);
    return !missing->text[0] || reading->options->texture || do_without(reading, missing);
}

/* Texture coordinates, and nothing that says what colour any part is. */
static bool lacks_its_picture(const struct aiScene *scene)
{
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        const struct aiMesh *mesh = scene->mMeshes[i];
        const struct aiMaterial *material = scene->mMaterials[mesh->mMaterialIndex];
        if (!mesh->mTextureCoords[0] || vertex_color_range(mesh) > 0 || !is_made_up(material) ||
            aiGetMaterialTextureCount(material, aiTextureType_DIFFUSE) > 0)
            return false;
    }
    return true;
}

/* The picture that the user gave, or else one that is named after a model without materials. */
static bool read_one_picture(Reading *reading)
{
    Source *source = reading->source;
    const char *given = reading->options->texture;
    char found[MODEL_MAX_PATH];
    if (!given &&
        !(lacks_its_picture(reading->scene) && lookup_texture(reading->folder.model, found)))
        return true;
    Problem missing;
    reading->has_one_picture =
        read_picture(reading, source->pictures, given ? given : found, &missing);
    source->picture_count = reading->has_one_picture;
    if (!reading->has_one_picture)
        return given ? problem_set(reading->problem, "%s", missing.text)
                     : do_without(reading, &missing);
    if (!given)
        print_line(stderr, "camber: the model names no picture, so it wears %s", found);
    return true;
}

static bool add_scene(Reading *reading)
{
    Source *source = reading->source;
    const char *texture = reading->options->texture;
    size_t faces = 0;
    for (unsigned i = 0; i < reading->scene->mNumMeshes; i++)
        faces += reading->scene->mMeshes[i]->mNumFaces;
    source->coats = allocate(faces, sizeof *source->coats);
    source->pictures = allocate(reading->scene->mNumMaterials + 1, sizeof *source->pictures);
    if (!read_one_picture(reading))
        return false;
    bool mapped = false;
    for (unsigned i = 0; i < reading->scene->mNumMeshes; i++) {
        mapped |= reading->scene->mMeshes[i]->mTextureCoords[0] != NULL;
        if (!add_mesh(reading, reading->scene->mMeshes[i]))
            return false;
    }
    if (texture && !mapped)
        return problem_set(reading->problem, "%s has no texture coordinates to lay %s on",
                           reading->folder.model, texture);
    return source->shape.face_count > 0 ||
           problem_set(reading->problem, "%s has no faces", reading->folder.model);
}

bool source_read(Source *source, const char *path, const ModelOptions *options, Problem *problem)
{
    *source = (Source){0};
    Reading reading = {.source = source, .options = options, .problem = problem};
    reading.is_gltf = has_extension(path, ".gltf") || has_extension(path, ".glb");
    folder_open(&reading.folder, path, options->outputs);
    bool read = import_scene(&reading) && add_scene(&reading);
    aiReleaseImport(reading.scene);
    folder_close(&reading.folder);
    return read;
}

void source_free(Source *source)
{
    for (size_t i = 0; i < source->picture_count; i++)
        picture_release(&source->pictures[i]);
    free(source->pictures);
    free(source->coats);
    shape_free(&source->shape);
}
