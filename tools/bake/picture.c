#include "tools/bake/picture.h"

#include <stb_image.h>
#include <stdlib.h>

#include "base/maths.h"

enum { MAX_PICTURE_SIZE = 8192 };

bool picture_decode(Picture *picture, const void *bytes, size_t size, const char *name,
                    Problem *problem)
{
    if (stbi_info_from_memory(bytes, (int)size, &picture->width, &picture->height, NULL) &&
        max_int(picture->width, picture->height) > MAX_PICTURE_SIZE)
        return problem_set(problem, "%s is more than %d pixels across", name, MAX_PICTURE_SIZE);
    picture->rgb =
        stbi_load_from_memory(bytes, (int)size, &picture->width, &picture->height, NULL, 3);
    return (picture->rgb && picture->width > 0 && picture->height > 0) ||
           problem_set(problem, "cannot read %s: it is damaged, or not a PNG, JPEG, TGA or BMP",
                       name);
}

void picture_release(Picture *picture)
{
    stbi_image_free(picture->rgb);
    free(picture->name);
}
