#include "tools/bake/palette.h"

#include <stdlib.h>

#include "base/maths.h"
#include "tools/bake/memory.h"

enum { UNNOTICED = 7 /* Of 255: under one step of RGB565, and each entry costs time on a frame */ };

int color_difference(Color a, Color b)
{
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8)
        most = max_int(most, abs((int)(a >> shift & 255) - (int)(b >> shift & 255)));
    return most;
}

/* Each new entry is the colour that is worst served so far. */
static int choose_farthest(const Color *colors, size_t count, Color *palette, uint8_t *indices)
{
    uint8_t *errors = allocate(count, sizeof *errors);
    int length = 0;
    size_t worst = 0;
    do {
        Color newest = palette[length] = colors[worst];
        int worst_error = -1;
        for (size_t i = 0; i < count; i++) {
            int error = color_difference(colors[i], newest);
            if (length == 0 || error < errors[i]) {
                errors[i] = (uint8_t)error;
                indices[i] = (uint8_t)length;
            }
            if (errors[i] > worst_error) {
                worst_error = errors[i];
                worst = i;
            }
        }
    } while (++length < TEXTURE_MAX_COLORS && errors[worst] > UNNOTICED);
    free(errors);
    return length;
}

int palette_choose(const Color *colors, size_t count, Color palette[TEXTURE_MAX_COLORS],
                   uint8_t *indices)
{
    int length = choose_farthest(colors, count, palette, indices);
    uint32_t sums[TEXTURE_MAX_COLORS][3] = {{0}}, users[TEXTURE_MAX_COLORS] = {0};
    for (size_t i = 0; i < count; i++) {
        users[indices[i]]++;
        for (int channel = 0; channel < 3; channel++)
            sums[indices[i]][channel] += colors[i] >> 8 * channel & 255;
    }
    for (int i = 0; i < length; i++) {
        palette[i] = 0;
        for (int channel = 0; users[i] && channel < 3; channel++)
            palette[i] |= (sums[i][channel] + users[i] / 2) / users[i] << 8 * channel;
    }
    return length;
}
