#include "tests/bake/loading.h"

#include <stb_image_write.h>
#include <stdlib.h>

#include "tests/support/scratch.h"

static Problem heard;

static void hear(void *context, const char *text)
{
    (void)context;
    problem_set(&heard, "%s%s\n", heard.text, text);
}

const char *notes(void)
{
    return heard.text;
}

Mesh *load(const char *path, ModelOptions options)
{
    heard.text[0] = '\0';
    options.listener.note = hear;
    Problem problem;
    Mesh *mesh = model_load(path, &options, &problem);
    if (!mesh)
        print_error("%s\n", problem.text);
    assert_non_null(mesh);
    return mesh;
}

Mesh *load_text(const char *path, const char *text, ModelOptions options)
{
    put_text(path, text);
    options.strict = true;
    return load(path, options);
}

void assert_refused(const char *path, const char *words)
{
    Problem problem;
    assert_null(model_load(path, &(ModelOptions){.strict = true}, &problem));
    assert_contains(problem.text, words);
}

void write_squares(const char *path, int size, int square)
{
    static const uint8_t colors[4][3] = {{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {255, 255, 0}};
    uint8_t *rgb = malloc((size_t)3 * size * size);
    assert_non_null(rgb);
    for (int i = 0; i < 3 * size * size; i++)
        rgb[i] = colors[i / 3 / size / square % 2 * 2 + i / 3 % size / square % 2][i % 3];
    assert_true(stbi_write_png(path, size, size, 3, rgb, 3 * size));
    free(rgb);
}
