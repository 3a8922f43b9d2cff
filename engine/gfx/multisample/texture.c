/* Filtered textures and sprites. */
#include "gfx/list.h"

#if GFX_SMOOTH
#include "gfx/multisample/cover.h"

enum { TEXEL_SHIFT = 25, TEXEL = 1 << TEXEL_SHIFT };
enum { WEIGHT_BITS = 7, WHOLE = 1 << WEIGHT_BITS };

_Static_assert((1ULL << 32) / TEXEL == TEXTURE_SIZE, "A TextureMap's texture is 2^32 wide");

typedef struct {
    const uint8_t *texels;
    const Rgb565 *palette;
} Texture;

GFX_INLINE int texel_at(const Texture *texture, uint32_t u, uint32_t v)
{
    return texture->texels[(v >> TEXEL_SHIFT) * TEXTURE_SIZE + (u >> TEXEL_SHIFT)];
}

GFX_INLINE Rgb565 texel_color(const Texture *texture, int texel)
{
    return *(const Rgb565 *)((const uint8_t *)texture->palette + texel);
}

/* A texel's blue, red and green, 21 bits apart, so that all three can be weighted at once. */
GFX_INLINE uint64_t spread(const Texture *texture, int texel)
{
    return texel_color(texture, texel) * 0x2000000401ULL & (31 | 31 << 21 | 63ULL << 42);
}

/* The colour of spread texels whose weights add up to 1 << 2 * WEIGHT_BITS. */
GFX_INLINE Color gathered(uint64_t sum)
{
    uint32_t blue = (uint32_t)sum & 0x1FFFFF, red = (uint32_t)(sum >> 21) & 0x1FFFFF,
             green = (uint32_t)(sum >> 42);
    int shift =
        2 * WEIGHT_BITS; /* The factors stretch 5 and 6 bits to 8, as color_from_rgb565 does. */
    return red * 33 >> (shift + 2) << 16 | green * 65 >> (shift + 4) << 8 |
           blue * 33 >> (shift + 2);
}

/* Enlarged, a texel blends into the next over the outer quarter of each, so it stays crisp. */
GFX_INLINE uint32_t weight_of(uint32_t place)
{
    int fraction = (int)(place >> (TEXEL_SHIFT - WEIGHT_BITS - 1)) & (2 * WHOLE - 1);
    return (uint32_t)clamp_int(fraction - WHOLE / 2, 0, WHOLE);
}

GFX_INLINE Color enlarged(const Texture *texture, uint32_t u, uint32_t v)
{
    u -= TEXEL / 2;
    v -= TEXEL / 2;
    int a = texel_at(texture, u, v), b = texel_at(texture, u + TEXEL, v);
    int c = texel_at(texture, u, v + TEXEL), d = texel_at(texture, u + TEXEL, v + TEXEL);
    if (((a ^ b) | (a ^ c) | (a ^ d)) == 0)
        return color_from_rgb565(texel_color(texture, a));
    uint32_t right = weight_of(u), down = weight_of(v);
    uint64_t above = spread(texture, a) * (WHOLE - right) + spread(texture, b) * right;
    uint64_t below = spread(texture, c) * (WHOLE - right) + spread(texture, d) * right;
    return gathered(above * (WHOLE - down) + below * down);
}

GFX_INLINE Color reduced(const Texture *texture, Samples u, Samples v)
{
    Samples places = (v >> TEXEL_SHIFT) * TEXTURE_SIZE + (u >> TEXEL_SHIFT);
    uint64_t sum = 0;
    for (int i = 0; i < SAMPLES; i++)
        sum += spread(texture, texture->texels[places[i]]);
    return gathered(sum * (WHOLE * WHOLE / SAMPLES));
}

GFX_INLINE Samples sample_offsets(uint32_t per_x, uint32_t per_y)
{
    return (uint32_t)((int32_t)per_x >> 4) * (Samples)SAMPLE_X +
           (uint32_t)((int32_t)per_y >> 4) * (Samples)SAMPLE_Y;
}

static bool is_under_a_texel(uint32_t step)
{
    return step + TEXEL < 2 * TEXEL;
}

void cover_texture(const SampleRows *rows, ConvexRows *shape, const TextureMap *map,
                   const Rgb565 *palette)
{
    Texture texture = {map_texels(map), palette};
    bool enlarges = is_under_a_texel(map->u_per_x) && is_under_a_texel(map->u_per_y) &&
                    is_under_a_texel(map->v_per_x) && is_under_a_texel(map->v_per_y);
    Samples u_offsets = sample_offsets(map->u_per_x, map->u_per_y),
            v_offsets = sample_offsets(map->v_per_x, map->v_per_y);
    SampleStore *store = rows->store;
    samples_make_room(store);
    Spans spans;
    spans_of_shape(&spans, shape, rows);
    for (int row = 0; row < shape_rows(shape); row++) {
        uint32_t x = (spans.from[row] & PLACE_MASK) - (uint32_t)(rows->place + row * rows->stride),
                 y = (uint32_t)(rows->top + row);
        uint32_t u = map->u + map->u_per_x * x + map->u_per_y * y;
        uint32_t v = map->v + map->v_per_x * x + map->v_per_y * y;
        for (uint32_t place = spans.from[row]; place < spans.to[row];
             place++, u += map->u_per_x, v += map->v_per_x) {
            uint32_t color =
                plain_pixel(store, enlarges ? enlarged(&texture, u, v)
                                            : reduced(&texture, u + u_offsets, v + v_offsets));
            if (place >= spans.inner_from[row] && place < spans.inner_to[row])
                store->pixels[place & PLACE_MASK] = color;
            else
                samples_cover(store, place, spans_cover(&spans, place), half_of(color));
        }
    }
}

/* The sprite's column or row under each sample of a pixel. */
GFX_INLINE SignedHalfLanes sprite_places(int pixel, SignedHalfLanes offsets, float from,
                                         float scale, int size)
{
    SignedHalfLanes places;
    for (int i = 0; i < SAMPLES; i++)
        places[i] = (int)clamp_float(((float)(pixel * 16 + 8 + offsets[i]) / 16 - from) * scale, 0,
                                     (float)(size - 1));
    return places;
}

/* Each sample takes the sprite's pixel under it, so the key's edges are as smooth as any. */
void cover_sprite(const SampleRows *rows, ConvexRows *shape, const SmoothSprite *sprite, Rgb565 key)
{
    const Rgb565 *source = sprite_pixels(sprite->pixels);
    SampleStore *store = rows->store;
    samples_make_room(store);
    Rgb565 last = key; /* Neighbours are often alike, and tinting is slow. */
    uint32_t last_tinted = 0;
    Spans spans;
    spans_of_shape(&spans, shape, rows);
    for (int row = 0; row < shape_rows(shape); row++) {
        SignedHalfLanes lines = sprite_places(rows->top + row, SAMPLE_Y, sprite->from.y,
                                              sprite->scale.y, sprite->height) *
                                sprite->stride;
        int start = rows->place + row * rows->stride;
        for (uint32_t place = spans.from[row]; place < spans.to[row]; place++) {
            int x = (int)(place & PLACE_MASK) - start;
            SignedHalfLanes at =
                lines + sprite_places(x, SAMPLE_X, sprite->from.x, sprite->scale.x, sprite->width);
            Samples colors;
            for (int i = 0; i < SAMPLES; i++) {
                if (source[at[i]] != last) {
                    last = source[at[i]];
                    last_tinted =
                        last == key ? 0 : plain_pixel(store, sprite_tinted(last, sprite->tint));
                }
                colors[i] = last_tinted;
            }
            Samples covered = colors & spans_cover(&spans, place);
            if (half_all(covered))
                store->pixels[place & PLACE_MASK] = samples_mean(colors);
            else if (!half_all(~covered))
                samples_cover(store, place, covered, colors);
        }
    }
}
#endif
