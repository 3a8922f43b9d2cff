#include "tools/bake/read/gltf.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "host/text.h"
#include "tools/bake/memory.h"
#include "tools/bake/read/gltf_data.h"

enum { GLB_HEADER = 12, CHUNK_HEADER = 8, MOST_INSTANCES = 100000 };

static const char TRANSFORM[] = "KHR_texture_transform", DRACO[] = "KHR_draco_mesh_compression";

static cJSON *first_of(const cJSON *array)
{
    return array ? array->child : NULL;
}

static cJSON *first_in(const cJSON *object, const char *name)
{
    return first_of(json_member(object, name));
}

static void drop(cJSON *object, const char *name)
{
    cJSON_DeleteItemFromObjectCaseSensitive(object, name);
}

static cJSON *array_named(cJSON *object, const char *name)
{
    cJSON *array = json_member(object, name);
    return array ? array : cJSON_AddArrayToObject(object, name);
}

static bool check_extensions(const Gltf *gltf)
{
    /* Those that are read, and those that change only light or movement. */
    static const char *const known[] = {TRANSFORM,
                                        DRACO,
                                        "KHR_mesh_quantization",
                                        "EXT_meshopt_compression",
                                        "KHR_meshopt_compression",
                                        "EXT_mesh_gpu_instancing",
                                        "EXT_texture_webp",
                                        "EXT_texture_avif",
                                        "KHR_texture_basisu",
                                        "KHR_materials_",
                                        "KHR_lights_",
                                        "KHR_animation_"};
    for (cJSON *required = first_in(gltf->json, "extensionsRequired"); required;
         required = required->next) {
        const char *name = cJSON_IsString(required) ? required->valuestring : "";
        int i = 0;
        while (i < COUNT_OF(known) && !text_starts_with(name, known[i]))
            i++;
        if (i == COUNT_OF(known))
            return problem_set(gltf->reading->problem,
                               "%s needs the extension %s; export it again without that",
                               gltf->reading->path, name);
    }
    drop(gltf->json, "extensionsRequired");
    return true;
}

static void name_pictures_plainly(const Gltf *gltf)
{
    for (cJSON *texture = first_in(gltf->json, "textures"); texture; texture = texture->next)
        for (cJSON *extension = first_in(texture, "extensions"); extension;
             extension = extension->next)
            if (!json_member(texture, "source") && json_member(extension, "source"))
                json_set(texture, "source", json_size(extension, "source"));
}

/* Assimp heeds a transform only if it is declared, and never its choice of coordinates. */
static void lift_coordinate_choices(const Gltf *gltf)
{
    cJSON_AddItemToArray(array_named(gltf->json, "extensionsUsed"), cJSON_CreateString(TRANSFORM));
    for (cJSON *material = first_in(gltf->json, "materials"); material; material = material->next) {
        cJSON *uses[] = {
            json_member(json_member(material, "pbrMetallicRoughness"), "baseColorTexture"),
            json_member(json_extension(material, "KHR_materials_pbrSpecularGlossiness"),
                        "diffuseTexture"),
            json_member(material, "emissiveTexture"),
        };
        for (int i = 0; i < COUNT_OF(uses); i++) {
            const cJSON *transform = json_extension(uses[i], TRANSFORM);
            if (json_member(transform, "texCoord"))
                json_set(uses[i], "texCoord", json_size(transform, "texCoord"));
        }
    }
}

static bool make_primitive_plain(Gltf *gltf, cJSON *primitive)
{
    static const char *const unread[] = {"NORMAL", "TANGENT"};
    cJSON *attributes = json_member(primitive, "attributes");
    for (int i = 0; i < COUNT_OF(unread); i++) {
        drop(attributes, unread[i]);
        drop(json_member(json_extension(primitive, DRACO), "attributes"), unread[i]);
    }
    drop(primitive, "targets");
    /* Assimp 5.2 loses Draco's indices if it is asked for them in 32 bits. */
    const cJSON *positions = gltf_item(&gltf->accessors, json_member(attributes, "POSITION"));
    cJSON *indices = gltf_item(&gltf->accessors, json_member(primitive, "indices"));
    if (json_extension(primitive, DRACO) && indices && !json_member(indices, "bufferView") &&
        json_size(positions, "count") <= UINT16_MAX)
        json_set(indices, "componentType", GLTF_UNSIGNED_SHORT);
    for (cJSON *attribute = first_of(attributes); attribute; attribute = attribute->next) {
        const char *name = attribute->string ? attribute->string : "";
        if (!text_starts_with(name, "POSITION") && !text_starts_with(name, "TEXCOORD") &&
            !text_starts_with(name, "COLOR") && !text_starts_with(name, "WEIGHTS"))
            continue;
        cJSON *accessor = gltf_item(&gltf->accessors, attribute);
        if (!accessor)
            return gltf_damaged(gltf, "a mesh names an accessor that is not there");
        if (!gltf_dequantize(gltf, accessor))
            return false;
    }
    return true;
}

/* Gives the copies their translation, rotation or scale. */
static bool place_copies(const Gltf *gltf, const cJSON *attribute, const char *name, cJSON *first,
                         size_t count)
{
    const cJSON *accessor = gltf_item(&gltf->accessors, attribute);
    if (!attribute)
        return true;
    if (json_size(accessor, "count") != count)
        return gltf_damaged(gltf, "its lists of instances differ in length");
    size_t width;
    float *numbers = gltf_read_floats(gltf, accessor, &width);
    if (!numbers)
        return false;
    for (size_t i = 0; i < count; i++, first = first->next)
        cJSON_AddItemToObject(first, name, cJSON_CreateFloatArray(numbers + i * width, (int)width));
    free(numbers);
    return true;
}

/* Each instance of a mesh becomes a child of its node. */
static bool expand_instances(const Gltf *gltf)
{
    cJSON *nodes = json_member(gltf->json, "nodes");
    size_t node_count = (size_t)cJSON_GetArraySize(nodes), most = node_count + MOST_INSTANCES;
    for (cJSON *node = first_of(nodes); node; node = node->next) {
        const cJSON *lists =
            json_member(json_extension(node, "EXT_mesh_gpu_instancing"), "attributes");
        size_t count = json_size(gltf_item(&gltf->accessors, first_of(lists)), "count");
        if (count == 0 || !json_member(node, "mesh"))
            continue;
        if (node_count + count > most)
            return problem_set(gltf->reading->problem, "%s has more than %d instances",
                               gltf->reading->path, MOST_INSTANCES);
        cJSON *children = array_named(node, "children"), *first = NULL;
        for (size_t i = 0; i < count; i++) {
            cJSON *copy = cJSON_CreateObject();
            json_set(copy, "mesh", json_size(node, "mesh"));
            cJSON_AddItemToArray(nodes, copy);
            cJSON_AddItemToArray(children, cJSON_CreateNumber((double)node_count++));
            first = first ? first : copy;
        }
        drop(node, "mesh");
        if (!place_copies(gltf, json_member(lists, "TRANSLATION"), "translation", first, count) ||
            !place_copies(gltf, json_member(lists, "ROTATION"), "rotation", first, count) ||
            !place_copies(gltf, json_member(lists, "SCALE"), "scale", first, count))
            return false;
    }
    return true;
}

static bool make_plain(Gltf *gltf, Contents chunk)
{
    if (!check_extensions(gltf) || !gltf_join_buffers(gltf, chunk) || !expand_instances(gltf))
        return false;
    for (cJSON *mesh = first_in(gltf->json, "meshes"); mesh; mesh = mesh->next) {
        drop(mesh, "weights");
        for (cJSON *primitive = first_in(mesh, "primitives"); primitive;
             primitive = primitive->next)
            if (!make_primitive_plain(gltf, primitive))
                return false;
    }
    name_pictures_plainly(gltf);
    lift_coordinate_choices(gltf);
    drop(gltf->json, "animations");
    drop(gltf->json, "buffers");
    cJSON *buffer = cJSON_CreateObject();
    json_set(buffer, "byteLength", gltf->size);
    cJSON_AddItemToArray(array_named(gltf->json, "buffers"), buffer);
    return true;
}

/* Takes the chunk that starts at *offset, or as much of it as there is. */
static Contents take_chunk(const Contents *file, size_t *offset)
{
    if (*offset + CHUNK_HEADER > file->size)
        return (Contents){0};
    uint32_t size;
    memcpy(&size, file->bytes + *offset, sizeof size);
    size_t start = *offset + CHUNK_HEADER, left = file->size - start;
    *offset = start + size;
    return (Contents){file->bytes + start, size < left ? size : left};
}

static void put_chunk(Contents *file, const char type[4], const void *bytes, size_t size, char fill)
{
    uint32_t padded = (uint32_t)(size + 3) / 4 * 4;
    char *at = file->bytes + file->size;
    memcpy(at, &padded, sizeof padded);
    memcpy(at + sizeof padded, type, 4);
    memset(at + CHUNK_HEADER, fill, padded);
    if (size > 0)
        memcpy(at + CHUNK_HEADER, bytes, size);
    file->size += CHUNK_HEADER + padded;
}

static Contents write_glb(const Gltf *gltf)
{
    char *json = must_have(cJSON_PrintUnformatted(gltf->json));
    size_t length = strlen(json);
    Contents file = {allocate(GLB_HEADER + 3 * CHUNK_HEADER + length + gltf->size, 1), GLB_HEADER};
    put_chunk(&file, "JSON", json, length, ' ');
    put_chunk(&file, "BIN", gltf->bytes, gltf->size, 0);
    memcpy(file.bytes, (uint32_t[]){0x46546C67 /* "glTF" */, 2, (uint32_t)file.size}, GLB_HEADER);
    cJSON_free(json);
    return file;
}

bool gltf_make_plain(const ModelReading *reading, Contents *file, bool *is_gltf2)
{
    Contents text = *file, chunk = {0};
    if (text_starts_with(file->bytes, "glTF\2")) {
        size_t offset = GLB_HEADER;
        text = take_chunk(file, &offset);
        chunk = take_chunk(file, &offset);
    }
    Gltf gltf = {.reading = reading, .json = cJSON_ParseWithLength(text.bytes, text.size)};
    const char *version =
        cJSON_GetStringValue(json_member(json_member(gltf.json, "asset"), "version"));
    *is_gltf2 = version && version[0] == '2';
    bool made = !*is_gltf2 || make_plain(&gltf, chunk);
    if (made && *is_gltf2) {
        free(file->bytes);
        *file = write_glb(&gltf);
    }
    gltf_free(&gltf);
    return made;
}
