#include "tools/bake/read/gltf_data.h"

#include <meshoptimizer.h>
#include <openssl/evp.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "host/text.h"
#include "tools/bake/memory.h"
#include "tools/bake/read/lookup.h"

enum { MOST_BYTES = 4 * MODEL_MAX_FILE_SIZE /* Of all buffers, unpacked */, WIDEST_STRIDE = 256 };

typedef struct {
    size_t start, size;
} ByteSpan;

cJSON *json_member(const cJSON *object, const char *name)
{
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

cJSON *json_extension(const cJSON *object, const char *name)
{
    return json_member(json_member(object, "extensions"), name);
}

size_t json_size(const cJSON *object, const char *name)
{
    const cJSON *member = json_member(object, name);
    double value = member ? cJSON_GetNumberValue(member) : 0;
    return value >= 0 && value <= MOST_BYTES ? (size_t)value : MOST_BYTES + 1;
}

void json_set(cJSON *object, const char *name, size_t number)
{
    cJSON_DeleteItemFromObjectCaseSensitive(object, name);
    cJSON_AddNumberToObject(object, name, (double)number);
}

static bool json_says(const cJSON *object, const char *name, const char *word)
{
    const char *text = cJSON_GetStringValue(json_member(object, name));
    return text && strcmp(text, word) == 0;
}

GltfList gltf_list(const cJSON *array)
{
    GltfList list = {allocate((size_t)cJSON_GetArraySize(array), sizeof(cJSON *)), 0};
    for (cJSON *item = array ? array->child : NULL; item; item = item->next)
        list.items[list.count++] = item;
    return list;
}

cJSON *gltf_item(const GltfList *list, const cJSON *index)
{
    double value = cJSON_GetNumberValue(index);
    return value >= 0 && value < (double)list->count ? list->items[(size_t)value] : NULL;
}

bool gltf_damaged(const Gltf *gltf, const char *what)
{
    return problem_set(gltf->reading->problem, "%s is damaged: %s", gltf->reading->path, what);
}

/* Adds room to the buffer. Earlier pointers into it are no longer good. */
static bool grow(Gltf *gltf, size_t size, ByteSpan *added)
{
    *added = (ByteSpan){(gltf->size + 3) / 4 * 4, size};
    if (added->start + size > MOST_BYTES)
        return problem_set(gltf->reading->problem, "%s unpacks to more than %d MiB",
                           gltf->reading->path, MOST_BYTES >> 20);
    gltf->size = added->start + size;
    gltf->bytes = make_room(gltf->bytes, gltf->size, &gltf->room, 1);
    return true;
}

static bool append(Gltf *gltf, const void *bytes, size_t size, ByteSpan *added)
{
    if (!grow(gltf, size, added))
        return false;
    if (size > 0)
        memcpy(gltf->bytes + added->start, bytes, size);
    return true;
}

static bool append_base64(Gltf *gltf, const char *text, ByteSpan *added)
{
    size_t length = strlen(text);
    return grow(gltf, length / 4 * 3, added) &&
           (EVP_DecodeBlock(gltf->bytes + added->start, (const uint8_t *)text, (int)length) >= 0 ||
            gltf_damaged(gltf, "a buffer is not base64"));
}

static const cJSON *meshopt_of(const cJSON *object)
{
    const cJSON *older = json_extension(object, "EXT_meshopt_compression");
    return older ? older : json_extension(object, "KHR_meshopt_compression");
}

static bool read_buffer(Gltf *gltf, const cJSON *buffer, Contents chunk, ByteSpan *span)
{
    const char *uri = cJSON_GetStringValue(json_member(buffer, "uri"));
    if (cJSON_IsTrue(json_member(meshopt_of(buffer), "fallback")))
        return true;
    if (!uri)
        return append(gltf, chunk.bytes, chunk.size, span);
    if (text_starts_with(uri, "data:") && strchr(uri, ','))
        return append_base64(gltf, strchr(uri, ',') + 1, span);
    char path[MODEL_MAX_PATH];
    lookup_file(gltf->reading->path, uri, path);
    Contents file;
    bool read = reading_bytes(gltf->reading, path, &file, gltf->reading->problem) &&
                append(gltf, file.bytes, file.size, span);
    free(file.bytes);
    return read;
}

/* The library asserts what is tested here. */
static bool decode_meshopt(const cJSON *packing, const uint8_t *from, size_t size, void *to)
{
    size_t count = json_size(packing, "count"), stride = json_size(packing, "byteStride");
    bool of_indices = stride == 2 || stride == 4;
    if (json_says(packing, "mode", "TRIANGLES"))
        return of_indices && count % 3 == 0 &&
               meshopt_decodeIndexBuffer(to, count, stride, from, size) == 0;
    if (json_says(packing, "mode", "INDICES"))
        return of_indices && meshopt_decodeIndexSequence(to, count, stride, from, size) == 0;
    if (stride == 0 || stride > WIDEST_STRIDE || stride % 4 != 0 ||
        meshopt_decodeVertexBuffer(to, count, stride, from, size) != 0)
        return false;
    if (json_says(packing, "filter", "EXPONENTIAL"))
        meshopt_decodeFilterExp(to, count, stride);
    if (json_says(packing, "filter", "QUATERNION") && stride == 8)
        meshopt_decodeFilterQuat(to, count, stride);
    /* OCTAHEDRAL is for normals, which are not read. */
    return !json_says(packing, "filter", "COLOR");
}

static bool move_view(Gltf *gltf, cJSON *view, const ByteSpan *buffers, size_t buffer_count)
{
    const cJSON *packing = meshopt_of(view), *place = packing ? packing : view;
    size_t buffer = json_size(place, "buffer");
    ByteSpan span = {json_size(place, "byteOffset"), json_size(place, "byteLength")};
    if (buffer >= buffer_count || span.start + span.size > buffers[buffer].size)
        return gltf_damaged(gltf, "its data is cut short");
    span.start += buffers[buffer].start;
    if (packing) {
        ByteSpan packed = span;
        if (!grow(gltf, json_size(packing, "count") * json_size(packing, "byteStride"), &span))
            return false;
        if (!decode_meshopt(packing, gltf->bytes + packed.start, packed.size,
                            gltf->bytes + span.start))
            return problem_set(gltf->reading->problem,
                               "%s has %s that is damaged, or newer than this meshoptimizer "
                               "reads; convert it with: npx gltfpack -noq -i MODEL -o plain.glb",
                               gltf->reading->path, packing->string);
    }
    cJSON_DeleteItemFromObjectCaseSensitive(view, "extensions");
    json_set(view, "buffer", 0);
    json_set(view, "byteOffset", span.start);
    json_set(view, "byteLength", span.size);
    return true;
}

bool gltf_join_buffers(Gltf *gltf, Contents chunk)
{
    gltf->views = gltf_list(json_member(gltf->json, "bufferViews"));
    gltf->accessors = gltf_list(json_member(gltf->json, "accessors"));
    GltfList buffers = gltf_list(json_member(gltf->json, "buffers"));
    ByteSpan *spans = allocate(buffers.count, sizeof *spans);
    bool read = true;
    for (size_t i = 0; read && i < buffers.count; i++)
        read = read_buffer(gltf, buffers.items[i], i == 0 ? chunk : (Contents){0}, &spans[i]);
    for (size_t i = 0; read && i < gltf->views.count; i++)
        read = move_view(gltf, gltf->views.items[i], spans, buffers.count);
    free(spans);
    free(buffers.items);
    return read;
}

static float read_number(const uint8_t *at, size_t type, bool normalized)
{
    float number, full;
    if (type == GLTF_FLOAT) {
        memcpy(&number, at, sizeof number);
        return number;
    }
    if (type == GLTF_BYTE || type == GLTF_UNSIGNED_BYTE) {
        number = type == GLTF_BYTE ? (float)(int8_t)at[0] : (float)at[0];
        full = type == GLTF_BYTE ? INT8_MAX : UINT8_MAX;
    } else {
        int bits = at[0] | at[1] << 8;
        number = type == GLTF_SHORT ? (float)(int16_t)bits : (float)bits;
        full = type == GLTF_SHORT ? INT16_MAX : UINT16_MAX;
    }
    return normalized ? max_float(number / full, -1) : number;
}

float *gltf_read_floats(const Gltf *gltf, const cJSON *accessor, size_t *width)
{
    const cJSON *view = gltf_item(&gltf->views, json_member(accessor, "bufferView"));
    size_t type = json_size(accessor, "componentType"), count = json_size(accessor, "count");
    size_t bytes = type == GLTF_FLOAT ? 4 : type >= GLTF_SHORT ? 2 : 1;
    *width = json_says(accessor, "type", "VEC2") ? 2 : json_says(accessor, "type", "VEC3") ? 3 : 4;
    size_t stride = json_size(view, "byteStride"), offset = json_size(accessor, "byteOffset");
    stride = stride > *width * bytes ? stride : *width * bytes;
    if (json_member(accessor, "sparse")) {
        problem_set(gltf->reading->problem,
                    "%s has a sparse accessor of quantised numbers or "
                    "instances, which cannot be read",
                    gltf->reading->path);
        return NULL;
    }
    if (!view || count == 0 ||
        offset + (count - 1) * stride + *width * bytes > json_size(view, "byteLength")) {
        gltf_damaged(gltf, "an accessor reaches past its data");
        return NULL;
    }
    const uint8_t *first = gltf->bytes + json_size(view, "byteOffset") + offset;
    bool normalized = cJSON_IsTrue(json_member(accessor, "normalized"));
    float *numbers = allocate(count * *width, sizeof *numbers);
    for (size_t i = 0; i < count * *width; i++)
        numbers[i] =
            read_number(first + i / *width * stride + i % *width * bytes, type, normalized);
    return numbers;
}

bool gltf_dequantize(Gltf *gltf, cJSON *accessor)
{
    if (json_size(accessor, "componentType") == GLTF_FLOAT)
        return true;
    /* One without a view is Draco's, which converts its numbers to the type that is asked for. */
    if (json_member(accessor, "bufferView")) {
        size_t width;
        ByteSpan span;
        float *numbers = gltf_read_floats(gltf, accessor, &width);
        bool added = numbers && append(gltf, numbers,
                                       json_size(accessor, "count") * width * sizeof(float), &span);
        free(numbers);
        if (!added)
            return false;
        cJSON *view = cJSON_CreateObject();
        json_set(view, "buffer", 0);
        json_set(view, "byteOffset", span.start);
        json_set(view, "byteLength", span.size);
        cJSON_AddItemToArray(json_member(gltf->json, "bufferViews"), view);
        json_set(accessor, "bufferView", gltf->views.count + gltf->added_views++);
        json_set(accessor, "byteOffset", 0);
    }
    json_set(accessor, "componentType", GLTF_FLOAT);
    cJSON_DeleteItemFromObjectCaseSensitive(accessor, "normalized");
    return true;
}

void gltf_free(Gltf *gltf)
{
    cJSON_Delete(gltf->json);
    free(gltf->views.items);
    free(gltf->accessors.items);
    free(gltf->bytes);
}
