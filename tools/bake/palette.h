/* Choosing the few colours that stand for many. */
#pragma once

#include "gfx/texture.h"

enum {
    COLOR_FLAT_WITHIN = 6, /* Of 255: a face whose colours differ no more is drawn in one */
    TEXEL_COUNT = TEXTURE_SIZE * TEXTURE_SIZE,
};

/* A mesh's colours. */
typedef struct {
    Color palette[TEXTURE_MAX_COLORS];
    int color_count;
    uint8_t texels[TEXEL_COUNT]; /* Palette indices */
} Paint;

typedef struct {
    uint32_t channels[3], count;
} ColorMean;

static inline Color color_from_bytes(const uint8_t rgb[3])
{
    return (Color)rgb[0] << 16 | (Color)rgb[1] << 8 | rgb[2];
}

static inline void color_to_bytes(Color color, uint8_t rgb[3])
{
    for (int i = 0; i < 3; i++)
        rgb[i] = (uint8_t)(color >> (16 - 8 * i));
}

void color_mean_add(ColorMean *mean, Color color);

/* Black if nothing was added. */
Color color_mean(const ColorMean *mean);

/* The largest difference in red, green or blue. */
int color_difference(Color a, Color b);

/* Fills a palette of up to `most`, gives each colour its index there, and returns its length. A
 * rare colour that is unlike the rest, as a tail light's is, is kept before a common one's shades.
 */
int palette_choose(const Color *colors, size_t count, int most, Color *palette, uint8_t *indices);

/* The same for a great many colours, of which the common ones get the nearer entries. */
int palette_cluster(const Color *colors, size_t count, int most, Color *palette, uint8_t *indices);
