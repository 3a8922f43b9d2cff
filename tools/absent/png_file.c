/* Screenshots in a build with no libpng: stb needs only its header. */
#include "platforms/desktop/files/png_file.h"

#include <stb_image_write.h>

typedef struct {
    const char *path;
    Problem *problem;
    bool written;
} PngOutput;

/* stb calls this once, with the whole file. */
static void write_whole(void *context, void *png, int size)
{
    PngOutput *output = context;
    output->written = file_replace(output->path, png, size, output->problem);
}

bool png_file_write(const char *path, const uint8_t *rgb, int width, int height, Problem *problem)
{
    PngOutput output = {path, problem, false};
    return stbi_write_png_to_func(write_whole, &output, width, height, 3, rgb, width * 3)
               ? output.written
               : problem_set(problem, "cannot write %s: out of memory", path);
}
