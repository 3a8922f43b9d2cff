/* Choosing the few colours that stand for many. */
#pragma once

#include "gfx/texture.h"

/* The largest difference in red, green or blue. */
int color_difference(Color a, Color b);

/* Fills the palette, gives each colour its index there, and returns the palette's length. A rare
 * colour that is unlike the rest, as a tail light's is, is kept before a common one's shades. */
int palette_choose(const Color *colors, size_t count, Color palette[TEXTURE_MAX_COLORS],
                   uint8_t *indices);
