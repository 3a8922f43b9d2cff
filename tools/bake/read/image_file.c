#include "tools/bake/read/image_file.h"

#include <errno.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>
#include <webp/decode.h>

enum { MAX_IMAGE_SIZE = 8192, SIGNATURE_SIZE = 12 };

static uint8_t *decode_webp(const uint8_t *bytes, size_t size, int width, int height)
{
    size_t room = (size_t)4 * width * height;
    uint8_t *rgba = malloc(room);
    if (rgba && WebPDecodeRGBAInto(bytes, size, rgba, room, 4 * width))
        return rgba;
    free(rgba);
    return NULL;
}

static const char *why_unreadable(const char *bytes, size_t size)
{
    if (errno == ENOMEM)
        return "there is not enough memory";
    if (size >= SIGNATURE_SIZE && memcmp(bytes + 1, "KTX", 3) == 0)
        return "it is KTX2 (KHR_texture_basisu); convert the model with: "
               "npx @gltf-transform/cli ktxdecompress MODEL plain.glb";
    if (size >= SIGNATURE_SIZE && memcmp(bytes + 4, "ftypavif", 8) == 0)
        return "it is AVIF (EXT_texture_avif); convert the model with: "
               "npx @gltf-transform/cli png --formats '*' MODEL plain.glb";
    return "it is damaged, or not a PNG, JPEG, WebP, TGA or BMP";
}

bool image_decode(Image *image, const void *bytes, size_t size, const char *name, Problem *problem)
{
    int width = 0, height = 0;
    bool is_webp = WebPGetInfo(bytes, size, &width, &height);
    if ((is_webp || stbi_info_from_memory(bytes, (int)size, &width, &height, NULL)) &&
        max_int(width, height) > MAX_IMAGE_SIZE)
        return problem_set(problem, "%s is more than %d pixels across", name, MAX_IMAGE_SIZE);
    errno = 0;
    uint8_t *rgba = is_webp ? decode_webp(bytes, size, width, height)
                            : stbi_load_from_memory(bytes, (int)size, &width, &height, NULL, 4);
    if (!rgba || width <= 0 || height <= 0) {
        problem_set(problem, "cannot read %s: %s", name, why_unreadable(bytes, size));
        free(rgba);
        return false;
    }
    image->rgba = rgba;
    image->size[0] = width;
    image->size[1] = height;
    return true;
}
