#include "tools/bake/read/material.h"

#include <assimp/GltfMaterial.h>
#include <assimp/material.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/shorthand.h"

enum { UNPAINTED = 0xD8D8D8, BEHIND_GLASS = 0x141C26 };

static const float GAMMA = 2.2f;
static const float CLEAR_GLASS_OPACITY = 0.15f; /* Of a material that transmits all light */

Material material_new(const char *name)
{
    Material material = {.color = UNPAINTED, .opacity = 1};
    snprintf(material.name, sizeof material.name, "%.*s", MATERIAL_NAME_SIZE - 1, name);
    material_move_picture(&material, (Point){1, 1}, (Point){0, 0});
    return material;
}

void material_move_picture(Material *material, Point scale, Point offset)
{
    material->per_u = (Point){scale.x, 0};
    material->per_v = (Point){0, -scale.y};
    material->uv_origin = (Point){offset.x, 1 - offset.y};
}

Color material_color(const Material *material, float red, float green, float blue)
{
    const float levels[3] = {red, green, blue};
    Color color = 0;
    for (int i = 0; i < 3; i++) {
        float level = clamp_float(levels[i], 0, 1);
        if (material->is_gltf)
            level = powf(level, 1 / GAMMA);
        color = color << 8 | (Color)round_to_int(level * 255);
    }
    return color;
}

Color glass_color(Color color, float opacity)
{
    return color_mix(BEHIND_GLASS, color, round_to_int(256 * opacity * opacity));
}

/* Assimp restates KHR_texture_transform as if it turned about the picture's middle, in a way that
 * holds only for even scales. This takes the file's own offset back out, and follows the
 * extension: scale, turn about the top left corner, and move. */
static void take_gltf_transform(Material *material, const struct aiUVTransform *transform)
{
    Point scale = {transform->mScaling.x, transform->mScaling.y};
    float c = cosf(-transform->mRotation), s = sinf(-transform->mRotation);
    Point offset = {transform->mTranslation.x - scale.x / 2 * (1 + s - c),
                    scale.y / 2 * (s + c - 1) + 1 - scale.y - transform->mTranslation.y};
    Point per_down = {s * scale.y, c * scale.y};
    material->per_u = (Point){c * scale.x, -s * scale.x};
    material->per_v = (Point){-per_down.x, -per_down.y};
    material->uv_origin = (Point){offset.x + per_down.x, offset.y + per_down.y};
}

/* Other formats scale and move, and then turn anticlockwise about the picture's middle. */
static void take_transform(Material *material, const struct aiUVTransform *transform)
{
    material_move_picture(material, (Point){transform->mScaling.x, transform->mScaling.y},
                          (Point){transform->mTranslation.x, transform->mTranslation.y});
    float c = cosf(transform->mRotation), s = sinf(transform->mRotation);
    Point *columns[3] = {&material->per_u, &material->per_v, &material->uv_origin};
    for (int i = 0; i < 3; i++) {
        float middle = i == 2 ? 0.5f : 0, x = columns[i]->x - middle, y = columns[i]->y - middle;
        *columns[i] = (Point){c * x + s * y + middle, c * y - s * x + middle};
    }
}

static bool take_picture(Material *material, const struct aiMaterial *from, enum aiTextureType type)
{
    struct aiString name;
    enum aiTextureMapMode modes[3] = {aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    if (aiGetMaterialTexture(from, type, 0, &name, NULL, &material->uv_set, NULL, NULL, modes,
                             NULL) != aiReturn_SUCCESS)
        return false;
    snprintf(material->picture.name, sizeof material->picture.name, "%s", name.data);
    for (int i = 0; i < 2; i++)
        material->picture.wraps[i] = modes[i] == aiTextureMapMode_Wrap     ? WRAP_REPEAT
                                     : modes[i] == aiTextureMapMode_Mirror ? WRAP_MIRROR
                                                                           : WRAP_CLAMP;
    struct aiUVTransform transform;
    if (aiGetMaterialUVTransform(from, AI_MATKEY_UVTRANSFORM(type, 0), &transform) ==
        aiReturn_SUCCESS)
        (material->is_gltf ? take_gltf_transform : take_transform)(material, &transform);
    return true;
}

static void take_opacity(Material *material, const struct aiMaterial *from)
{
    float opacity = 1, transmission = 0, cutoff = 0.5f;
    aiGetMaterialFloatArray(from, AI_MATKEY_OPACITY, &opacity, NULL);
    if (!material->is_gltf) {
        /* Exporters disagree on whether 0 is clear or solid, and nobody models the unseen. */
        material->opacity = opacity > 0 && opacity < 1 ? opacity : 1;
        return;
    }
    struct aiString mode = {0};
    aiGetMaterialString(from, AI_MATKEY_GLTF_ALPHAMODE, &mode);
    aiGetMaterialFloatArray(from, AI_MATKEY_GLTF_ALPHACUTOFF, &cutoff, NULL);
    aiGetMaterialFloatArray(from, AI_MATKEY_TRANSMISSION_FACTOR, &transmission, NULL);
    bool blends = strcmp(mode.data, "BLEND") == 0, masks = strcmp(mode.data, "MASK") == 0;
    material->picture.has_alpha = blends || masks;
    material->opacity = blends ? clamp_float(opacity, 0, 1) : masks && opacity < cutoff ? 0.0f : 1;
    /* With a picture of its transmission, most of a material is usually solid. */
    if (aiGetMaterialTextureCount(from, aiTextureType_TRANSMISSION) == 0)
        material->opacity *= lerp(1, CLEAR_GLASS_OPACITY, clamp_float(transmission, 0, 1));
}

Material material_from_assimp(const struct aiMaterial *from, bool is_gltf)
{
    struct aiString name = {0};
    aiGetMaterialString(from, AI_MATKEY_NAME, &name);
    Material material = material_new(name.data);
    material.is_gltf = is_gltf;
    bool has_picture = take_picture(&material, from, aiTextureType_DIFFUSE) ||
                       take_picture(&material, from, aiTextureType_BASE_COLOR);
    /* Assimp makes one up for faces that have none. */
    material.defined = has_picture || strcmp(name.data, AI_DEFAULT_MATERIAL_NAME) != 0;
    struct aiColor4D color;
    if (material.defined &&
        aiGetMaterialColor(from, AI_MATKEY_COLOR_DIFFUSE, &color) == aiReturn_SUCCESS)
        material.color = material_color(&material, color.r, color.g, color.b);
    if (aiGetMaterialColor(from, AI_MATKEY_COLOR_EMISSIVE, &color) == aiReturn_SUCCESS &&
        color.r + color.g + color.b > 0.1f)
        material.emission = material_color(&material, color.r, color.g, color.b);

    /* With a picture of its emission, a material is mostly unlit, or has no other colour. */
    if (aiGetMaterialTextureCount(from, aiTextureType_EMISSIVE) > 0) {
        if (material.color == 0 && take_picture(&material, from, aiTextureType_EMISSIVE))
            material.color = material.emission;
        material.emission = 0;
    }
    take_opacity(&material, from);
    return material;
}
