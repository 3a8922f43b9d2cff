/* Picture files, through stb_image and libwebp. */
#pragma once

#include "host/problem.h"
#include "tools/bake/source.h"

/* From the bytes of a PNG, JPEG, WebP, TGA or BMP file, which a problem calls `name`. The caller
 * frees the pixels. */
bool image_decode(Image *image, const void *bytes, size_t size, const char *name, Problem *problem);
