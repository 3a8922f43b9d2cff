/* Filtered textures and sprites. */
#include "gfx/list.h"

#if GFX_SMOOTH
#include "gfx/multisample/cover.h"

enum { TEXEL_SHIFT = 25, WEIGHT_SHIFT = TEXEL_SHIFT - 8, TEXEL = 1 << TEXEL_SHIFT };
enum { SHADED_PIXELS = 256 }; /* Of a row, at a time */

_Static_assert((1ULL << 32) / TEXEL == TEXTURE_SIZE, "A TextureMap's texture is 2^32 wide");

typedef struct {
    const TextureMap *map;
    const uint8_t *texels;
    const Rgb565 *palette;
} Texture;

GFX_INLINE int texel_at(const Texture *texture, uint32_t u, uint32_t v)
{
    return texture->texels[(v >> TEXEL_SHIFT) * TEXTURE_SIZE + (u >> TEXEL_SHIFT)] / 2;
}

GFX_INLINE Color texel_color(const Texture *texture, int texel)
{
    return color_from_rgb565(texture->palette[texel]);
}

/* Enlarged, a texel blends into the next over the outer quarter of each, so it stays crisp. */
GFX_INLINE int weight_of(uint32_t place)
{
    return clamp_int((int)(place >> WEIGHT_SHIFT & 255) * 2 - 128, 0, 256);
}

GFX_INLINE uint32_t enlarged(const Texture *texture, uint32_t u, uint32_t v)
{
    u -= TEXEL / 2;
    v -= TEXEL / 2;
    int a = texel_at(texture, u, v), b = texel_at(texture, u + TEXEL, v);
    int c = texel_at(texture, u, v + TEXEL), d = texel_at(texture, u + TEXEL, v + TEXEL);
    if (((a ^ b) | (a ^ c) | (a ^ d)) == 0)
        return PLAIN | texel_color(texture, a);
    int across = weight_of(u);
    return PLAIN | color_mix(color_mix(texel_color(texture, a), texel_color(texture, b), across),
                             color_mix(texel_color(texture, c), texel_color(texture, d), across),
                             weight_of(v));
}

GFX_INLINE uint32_t reduced(const Texture *texture, Lanes u, Lanes v)
{
    Lanes colors;
    for (int i = 0; i < LANES; i++)
        colors[i] = texel_color(texture, texel_at(texture, u[i], v[i]));
    return samples_mean(colors);
}

GFX_INLINE Lanes sample_offsets(uint32_t per_x, uint32_t per_y)
{
    return (uint32_t)((int32_t)per_x >> 4) * (Lanes)SAMPLE_X +
           (uint32_t)((int32_t)per_y >> 4) * (Lanes)SAMPLE_Y;
}

static bool is_under_a_texel(uint32_t step)
{
    return step + TEXEL < 2 * TEXEL;
}

void cover_texture(const SampleRows *rows, ConvexRows *outline, const TextureMap *map,
                   const Rgb565 *palette)
{
    Texture texture = {map, map_texels(map), palette};
    bool enlarges = is_under_a_texel(map->u_per_x) && is_under_a_texel(map->u_per_y) &&
                    is_under_a_texel(map->v_per_x) && is_under_a_texel(map->v_per_y);
    Lanes u_offsets = sample_offsets(map->u_per_x, map->u_per_y),
          v_offsets = sample_offsets(map->v_per_x, map->v_per_y);
    SampleStore *store = rows->store;
    samples_make_room(store);
    Spans spans;
    spans_of_shape(&spans, outline, rows);
    for (int row = 0; row < shape_rows(outline); row++) {
        uint32_t x = (spans.from[row] & PLACE_MASK) - (uint32_t)(rows->place + row * rows->stride),
                 y = (uint32_t)(rows->top + row);
        uint32_t u = map->u + map->u_per_x * x + map->u_per_y * y;
        uint32_t v = map->v + map->v_per_x * x + map->v_per_y * y;
        for (uint32_t place = spans.from[row]; place < spans.to[row];
             place++, u += map->u_per_x, v += map->v_per_x) {
            uint32_t color = enlarges ? enlarged(&texture, u, v)
                                      : reduced(&texture, u + u_offsets, v + v_offsets);
            if (place >= spans.inner_from[row] && place < spans.inner_to[row])
                store->pixels[place & PLACE_MASK] = color;
            else
                samples_cover(store, place, spans_cover(&spans, &place), lanes_of(color));
        }
    }
}

/* The sprite's column or row under each sample of a pixel. */
GFX_INLINE SignedLanes sprite_places(int pixel, SignedLanes offsets, float from, float scale,
                                     int size)
{
    SignedLanes places;
    for (int i = 0; i < LANES; i++)
        places[i] = (int)clamp_float(((float)(pixel * 16 + 8 + offsets[i]) / 16 - from) * scale, 0,
                                     (float)(size - 1));
    return places;
}

/* Each sample takes the sprite's pixel under it, so the key's edges are as smooth as any. */
void cover_sprite(const SampleRows *rows, ConvexRows *outline, const SmoothSprite *sprite,
                  Rgb565 key)
{
    const Rgb565 *source = sprite_pixels(sprite->pixels);
    SampleStore *store = rows->store;
    samples_make_room(store);
    Rgb565 last = key; /* Neighbours are often alike, and tinting is slow. */
    uint32_t last_tinted = 0;
    Spans spans;
    spans_of_shape(&spans, outline, rows);
    for (int row = 0; row < shape_rows(outline); row++) {
        SignedLanes lines = sprite_places(rows->top + row, SAMPLE_Y, sprite->from.y,
                                          sprite->scale.y, sprite->height) *
                            sprite->stride;
        int start = rows->place + row * rows->stride;
        for (uint32_t place = spans.from[row]; place < spans.to[row]; place++) {
            int x = (int)(place & PLACE_MASK) - start;
            SignedLanes at =
                lines + sprite_places(x, SAMPLE_X, sprite->from.x, sprite->scale.x, sprite->width);
            Lanes colors;
            for (int i = 0; i < LANES; i++) {
                if (source[at[i]] != last) {
                    last = source[at[i]];
                    last_tinted = last == key ? 0 : PLAIN | sprite_tinted(last, sprite->tint);
                }
                colors[i] = last_tinted;
            }
            Lanes covered = colors & spans_cover(&spans, &place);
            if (lanes_all(covered))
                store->pixels[place & PLACE_MASK] = samples_mean(colors);
            else if (!lanes_all(~covered))
                samples_cover(store, place, covered, colors);
        }
    }
}
#endif
