#include "gfx/sprite.h"

#include <string.h>

#include "gfx/span.h"

enum { WHITE = 0xFFFFFF, ONE = 1 << 16 };

Sprite gfx_sprite_part(const Sprite *sheet, int left, int top, int width, int height)
{
    int right = pixel_from((float)left + (float)width, sheet->width);
    int bottom = pixel_from((float)top + (float)height, sheet->height);
    left = max_int(left, 0);
    top = max_int(top, 0);
    if (left >= right || top >= bottom)
        return (Sprite){0};
    return (Sprite){sheet->pixels + top * sheet->stride + left, right - left, bottom - top,
                    sheet->stride, sheet->key};
}

/* The pixels that a sprite covers along one axis, and where they lie in it, in 16.16. */
typedef struct {
    int first, end;
    int32_t start, step;
} Sampling;

static int32_t place_in_sprite(int pixel, float from, float to, int size)
{
    float place = ((float)pixel + 0.5f - from) * ((float)size / (to - from));
    return min_int((int)(clamp_float(place, 0, (float)size) * ONE), size * ONE - 1);
}

/* Both ends lie inside the sprite and the step is rounded towards zero, so no sample can stray. */
static Sampling sampling_of(float from, float to, int size, int most)
{
    Sampling axis = {.first = pixel_from(min_float(from, to), most),
                     .end = pixel_from(max_float(from, to), most)};
    if (axis.first >= axis.end)
        return axis;
    axis.start = place_in_sprite(axis.first, from, to, size);
    axis.step = (place_in_sprite(axis.end - 1, from, to, size) - axis.start) /
                max_int(axis.end - 1 - axis.first, 1);
    return axis;
}

static SpriteTint tint_in_range(SpriteTint tint)
{
    return (SpriteTint){tint.light & WHITE, tint.haze, clamp_int(tint.haze_amount, 0, 256)};
}

static void record_smooth_sprite(DrawList *list, const Sprite *sprite, Point from, Point to,
                                 SpriteTint tint)
{
    SmoothSprite *place = gfx_record_box(
        list, FIGURE_SPRITE, sprite->key, (Point){min_float(from.x, to.x), min_float(from.y, to.y)},
        (Point){max_float(from.x, to.x), max_float(from.y, to.y)}, sizeof *place);
    if (!place)
        return;
    *place = (SmoothSprite){
        .from = from,
        .scale = {(float)sprite->width / (to.x - from.x), (float)sprite->height / (to.y - from.y)},
        .stride = sprite->stride,
        .width = (int16_t)sprite->width,
        .height = (int16_t)sprite->height,
        .tint = tint_in_range(tint),
    };
    memcpy(place->pixels, (const void *)&sprite->pixels, sizeof sprite->pixels);
}

void gfx_tinted_sprite(DrawList *list, const Sprite *sprite, Point from, Point to, SpriteTint tint)
{
    if (min_int(sprite->width, sprite->height) < 1)
        return;
    if (max_int(sprite->width, sprite->height) > SPRITE_MAX_SIZE) {
        list->overflows++;
        return;
    }
    if (gfx_is_smooth(list)) {
        record_smooth_sprite(list, sprite, from, to, tint);
        return;
    }
    Sampling across = sampling_of(from.x, to.x, sprite->width, list->width);
    Sampling down = sampling_of(from.y, to.y, sprite->height, list->floor);
    if (across.first >= across.end)
        return;
    SpritePlace *place = record_figure(list, FIGURE_SPRITE, color_from_rgb565(sprite->key),
                                       down.first, down.end, sizeof *place);
    if (!place)
        return;
    *place = (SpritePlace){
        .left = (int16_t)across.first,
        .right = (int16_t)across.end,
        .u = across.start,
        .u_step = across.step,
        .v = down.start,
        .v_step = down.step,
        .stride = sprite->stride,
        .tint = tint_in_range(tint),
    };
    memcpy(place->pixels, (const void *)&sprite->pixels, sizeof sprite->pixels);
}

void gfx_sprite(DrawList *list, const Sprite *sprite, Point from, Point to)
{
    gfx_tinted_sprite(list, sprite, from, to, (SpriteTint){.light = WHITE});
}

GFX_INLINE void paint_rows(const Figure *figure, Rows rows, bool tinting)
{
    const SpritePlace place = *(const SpritePlace *)(figure + 1);
    const Rgb565 *pixels = sprite_pixels(place.pixels), key = figure->color;
    Rgb565 last = key, last_tinted = key; /* Neighbours are often alike, and tinting is slow. */
    for (int row = rows.top; row < rows.bottom; row++) {
        int32_t u = place.u, v = place.v + place.v_step * (row - figure->top);
        const Rgb565 *source = pixels + (v >> 16) * place.stride;
        Rgb565 *line = rows.pixels + (row - rows.top) * rows.stride;
        for (Rgb565 *at = line + place.left; at != line + place.right; at++, u += place.u_step) {
            Rgb565 pixel = source[u >> 16];
            if (pixel == key)
                continue;
            if (tinting && pixel != last) {
                last = pixel;
                last_tinted = color_to_rgb565(sprite_tinted(pixel, place.tint));
            }
            pixel = tinting ? last_tinted : pixel;
            *at = rows.swapped ? (Rgb565)pair_swapped(pixel) : pixel;
        }
    }
}

void gfx_paint_sprite(const Figure *figure, const Rows *rows)
{
    const SpriteTint *tint = &((const SpritePlace *)(figure + 1))->tint;
    if (tint->light == WHITE && tint->haze_amount == 0)
        paint_rows(figure, *rows, false);
    else
        paint_rows(figure, *rows, true);
}
