/* Turns a model's materials, vertex colours and pictures into one palette and one texture. */
#pragma once

#include "tools/bake/read.h"

enum { TEXEL_COUNT = TEXTURE_SIZE * TEXTURE_SIZE };

typedef struct {
    Color palette[TEXTURE_MAX_COLORS];
    int color_count;
    uint8_t texels[TEXEL_COUNT]; /* Palette indices */
} Paint;

/* Gives each face its place in the texture, or makes it flat if it shows one colour. With
 * `keep_pictures`, no face that has a picture becomes flat. */
void paint_faces(Source *source, bool keep_pictures, Paint *paint);
