/* A picture that a model wears. */
#pragma once

#include <stdint.h>

#include "host/problem.h"

typedef struct {
    uint8_t *rgb; /* NULL if it could not be read */
    int width, height;
    char *name;
} Picture;

/* From the bytes of a PNG, JPEG, TGA or BMP file, which a problem calls `name`. */
bool picture_decode(Picture *picture, const void *bytes, size_t size, const char *name,
                    Problem *problem);

/* Frees its pixels and its name. */
void picture_release(Picture *picture);
