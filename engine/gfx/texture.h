/* Affine-textured triangles. Textures use a palette, so lighting a pixel is one look-up. */
#pragma once

#include "gfx/list.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { TEXTURE_SIZE = 128, TEXTURE_MAX_COLORS = 128 };

/* A corner's place on the screen and in the texture, in texels. The texture repeats. */
typedef struct {
    Point at;
    float u, v;
} TexturedPoint;

/* `texels` is TEXTURE_SIZE rows of as many bytes, top row first. Each is twice its colour's index,
 * which saves a shift on every pixel. `palette` is borrowed from the list for the whole frame. */
void gfx_textured_triangle(DrawList *list, const TexturedPoint corners[3], const uint8_t *texels,
                           const Rgb565 *palette);

#ifdef __cplusplus
}
#endif
