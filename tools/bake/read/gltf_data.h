/* A glTF file's numbers: its buffers, unpacked and joined into one. */
#pragma once

#include <cJSON.h>

#include "tools/bake/read/reading.h"

enum { GLTF_BYTE = 5120, GLTF_UNSIGNED_BYTE, GLTF_SHORT, GLTF_UNSIGNED_SHORT, GLTF_FLOAT = 5126 };

/* A JSON array that can be indexed at once, which cJSON's linked list cannot. */
typedef struct {
    cJSON **items;
    size_t count;
} GltfList;

/* Starts with `reading` and `json` set, and the rest zero. */
typedef struct {
    const ModelReading *reading;
    cJSON *json;
    GltfList views, accessors;
    size_t added_views; /* After those of the list */
    uint8_t *bytes;     /* The one buffer */
    size_t size, room;
} Gltf;

/* These take NULL for an object, and then give what they give for a missing member. */
cJSON *json_member(const cJSON *object, const char *name);
cJSON *json_extension(const cJSON *object, const char *name);
/* 0 if it is missing, and too large for any file if it is no size. */
size_t json_size(const cJSON *object, const char *name);
void json_set(cJSON *object, const char *name, size_t number);

/* The caller frees `items`. */
GltfList gltf_list(const cJSON *array);
/* NULL unless `index` is a number within the list. */
cJSON *gltf_item(const GltfList *list, const cJSON *index);

/* Sets the problem, and returns false. */
bool gltf_damaged(const Gltf *gltf, const char *what);

/* Reads every buffer, undoes meshopt's compression, and points the views at the result.
 * `chunk` is a GLB's own buffer. */
bool gltf_join_buffers(Gltf *gltf, Contents chunk);

/* The accessor's numbers, for free(), and how many each element has. NULL on a problem. */
float *gltf_read_floats(const Gltf *gltf, const cJSON *accessor, size_t *width);

/* Has the accessor give floats, if it gives integers. */
bool gltf_dequantize(Gltf *gltf, cJSON *accessor);

void gltf_free(Gltf *gltf);
