/* Screenshots in a build with no libpng. stb is slower, but needs only its header. */
#include "platforms/desktop/files/png_file.h"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

bool png_file_write(const char *path, const uint8_t *rgb, int width, int height, Problem *problem)
{
    int size = 0;
    uint8_t *png = stbi_write_png_to_mem(rgb, width * 3, width, height, 3, &size);
    bool ok = png ? file_replace(path, png, size, problem)
                  : problem_set(problem, "cannot write %s: out of memory", path);
    free(png);
    return ok;
}
