#include "platforms/desktop/files/png_file.h"

#include <png.h>
#include <stdlib.h>

bool png_file_write(const char *path, const uint8_t *rgb, int width, int height, Problem *problem)
{
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)width,
        .height = (png_uint_32)height,
        .format = PNG_FORMAT_RGB,
        .flags = PNG_IMAGE_FLAG_FAST,
    };
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    uint8_t *png = malloc(size);
    bool ok = png && png_image_write_to_memory(&image, png, &size, 0, rgb, 0, NULL)
                  ? file_replace(path, png, size, problem)
                  : problem_set(problem, "cannot write %s: %s", path,
                                png ? image.message : "out of memory");
    free(png);
    return ok;
}
