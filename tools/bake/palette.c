#include "tools/bake/palette.h"

#include <stdlib.h>

#include "base/maths.h"
#include "tools/bake/memory.h"

enum { UNNOTICED = 7 /* Of 255: under one step of RGB565, and each entry costs time on a frame */ };

void color_mean_add(ColorMean *mean, Color color)
{
    for (int i = 0; i < 3; i++)
        mean->channels[i] += color >> 8 * i & 255;
    mean->count++;
}

Color color_mean(const ColorMean *mean)
{
    Color color = 0;
    for (int i = 0; mean->count && i < 3; i++)
        color |= (mean->channels[i] + mean->count / 2) / mean->count << 8 * i;
    return color;
}

enum { BIN_COUNT = 1 << 16 /* One for each RGB565 colour */, CLUSTER_ROUNDS = 6 };

int color_difference(Color a, Color b)
{
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8)
        most = max_int(most, abs((int)(a >> shift & 255) - (int)(b >> shift & 255)));
    return most;
}

/* Each new entry is the colour that is worst served so far. */
static int choose_farthest(const Color *colors, size_t count, int most, Color *palette,
                           uint8_t *indices)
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
    } while (++length < most && errors[worst] > UNNOTICED);
    free(errors);
    return length;
}

int palette_choose(const Color *colors, size_t count, int most, Color *palette, uint8_t *indices)
{
    int length = choose_farthest(colors, count, most, palette, indices);
    ColorMean means[TEXTURE_MAX_COLORS] = {0};
    for (size_t i = 0; i < count; i++)
        color_mean_add(&means[indices[i]], colors[i]);
    for (int i = 0; i < length; i++)
        palette[i] = color_mean(&means[i]);
    return length;
}

static uint8_t nearest_entry(const Color *palette, int length, Color color)
{
    int best = 0, least = INT32_MAX;
    for (int i = 0; i < length; i++) {
        int difference = color_difference(color, palette[i]);
        best = difference < least ? i : best;
        least = min_int(difference, least);
    }
    return (uint8_t)best;
}

/* k-means over bins of like colours, from entries that start far apart. */
int palette_cluster(const Color *colors, size_t count, int most, Color *palette, uint8_t *indices)
{
    ColorMean *bins = allocate(BIN_COUNT, sizeof *bins);
    Color *distinct = allocate(BIN_COUNT, sizeof *distinct);
    uint8_t *entries = allocate(BIN_COUNT, sizeof *entries);
    for (size_t i = 0; i < count; i++)
        color_mean_add(&bins[color_to_rgb565(colors[i])], colors[i]);
    size_t used = 0;
    for (int i = 0; i < BIN_COUNT; i++)
        if (bins[i].count > 0)
            distinct[used++] = color_mean(&bins[i]);
    int length = palette_choose(distinct, used, most, palette, entries);
    for (int round = 0; round < CLUSTER_ROUNDS; round++) {
        ColorMean means[TEXTURE_MAX_COLORS] = {0};
        for (size_t i = 0; i < used; i++) {
            Rgb565 bin = color_to_rgb565(distinct[i]);
            entries[bin] = nearest_entry(palette, length, distinct[i]);
            means[entries[bin]].count += bins[bin].count;
            for (int channel = 0; channel < 3; channel++)
                means[entries[bin]].channels[channel] += bins[bin].channels[channel];
        }
        for (int i = 0; i < length; i++)
            palette[i] = means[i].count ? color_mean(&means[i]) : palette[i];
    }
    for (size_t i = 0; i < count; i++)
        indices[i] = entries[color_to_rgb565(colors[i])];
    free(bins);
    free(distinct);
    free(entries);
    return length;
}
