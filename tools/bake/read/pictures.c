#include "tools/bake/read/pictures.h"

#include <stdlib.h>
#include <string.h>

#include "tools/bake/read/image_file.h"
#include "tools/bake/read/lookup.h"

float vertex_color_range(const struct aiMesh *mesh)
{
    float low = 1, high = 0;
    for (unsigned i = 0; mesh->mColors[0] && i < mesh->mNumVertices; i++) {
        struct aiColor4D color = mesh->mColors[0][i];
        low = min_float(low, min_float(color.r, min_float(color.g, color.b)));
        high = max_float(high, max_float(color.r, max_float(color.g, color.b)));
    }
    return low == 1 ? 0.0f : high > 2 ? 255.0f : 1.0f;
}

/* Texture coordinates, and nothing that says what colour any part is. */
static bool lacks_its_picture(const SceneFile *file)
{
    bool mapped = false;
    for (unsigned i = 0; i < file->scene->mNumMeshes; i++) {
        const struct aiMesh *mesh = file->scene->mMeshes[i];
        if (vertex_color_range(mesh) > 0 || file->materials[mesh->mMaterialIndex].defined)
            return false;
        mapped |= mesh->mTextureCoords[0] != NULL;
    }
    return mapped;
}

void pictures_choose(SceneFile *file, const ModelReading *reading)
{
    const char *path = reading->options->texture;
    char found[MODEL_MAX_PATH];
    if (!path && lacks_its_picture(file) && lookup_texture(reading->path, found)) {
        report_note(reading->report, "%s, so it wears %s",
                    file->missing.text[0] ? file->missing.text : "it names no picture", found);
        path = found;
    }
    if (!path)
        return;
    file->missing.text[0] = '\0';
    for (unsigned i = 0; i < file->scene->mNumMaterials; i++) {
        Material *material = &file->materials[i];
        snprintf(material->picture.name, PICTURE_NAME_SIZE, "%.*s", PICTURE_NAME_SIZE - 1, path);
        material->picture.is_path = material->defined = true;
    }
}

static const struct aiTexture *find_inside(const struct aiScene *scene, const char *name)
{
    for (unsigned i = 0; i < scene->mNumTextures; i++) {
        const struct aiTexture *inside = scene->mTextures[i];
        bool named = *name == '*' ? strtoul(name + 1, NULL, 10) == i
                                  : strcmp(name, inside->mFilename.data) == 0;
        if (named && inside->mHeight == 0)
            return inside;
    }
    return NULL;
}

bool picture_read(const PictureUse *use, const SceneFile *file, const ModelReading *reading,
                  Image *image, Problem *problem)
{
    *image = (Image){.wraps = {use->wraps[0], use->wraps[1]}};
    const struct aiTexture *inside = use->is_path ? NULL : find_inside(file->scene, use->name);
    if (inside)
        return image_decode(image, inside->pcData, inside->mWidth,
                            "a picture inside the model's file", problem);

    char named[MODEL_MAX_PATH], like[MODEL_MAX_PATH];
    const char *path = use->is_path ? use->name : named;
    /* People convert a model's pictures and leave its names as they were. */
    if (!use->is_path &&
        !(lookup_file(reading->path, use->name, named) && is_picture_name(named)) &&
        lookup_picture_like(reading->path, use->name, like)) {
        report_note(reading->report, "it wears %s in place of %s", like, use->name);
        path = like;
    }
    Contents contents;
    bool read = reading_bytes(reading, path, &contents, problem) &&
                image_decode(image, contents.bytes, contents.size, path, problem);
    free(contents.bytes);
    return read;
}
