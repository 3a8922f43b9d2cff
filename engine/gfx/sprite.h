/* Pictures with a colour key, drawn at any size. `camber bake` makes them from PNG files. */
#pragma once

#include "gfx/list.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { SPRITE_MAX_SIZE = 4096 }; /* Pixels, each way */

typedef struct {
    const Rgb565 *pixels; /* Top row first. They are not copied, so they must outlast the frame. */
    int width, height;
    int stride; /* Pixels from one row to the next */
    Rgb565 key; /* Pixels of this colour are left out */
} Sprite;

typedef struct {
    Color light; /* 0xFFFFFF leaves the colours as they are */
    Color haze;
    int haze_amount; /* From 0, clear, to 256 */
} SpriteTint;

/* One frame of a sheet. The rectangle is cut down to the sheet. */
Sprite gfx_sprite_part(const Sprite *sheet, int left, int top, int width, int height);

/* Stretches the sprite's top left corner to `from`, and its bottom right one to `to`. So exchanging
 * their x mirrors it, and exchanging their y turns it over. */
void gfx_sprite(DrawList *list, const Sprite *sprite, Point from, Point to);

/* A tinted pixel costs several plain ones. */
void gfx_tinted_sprite(DrawList *list, const Sprite *sprite, Point from, Point to, SpriteTint tint);

#ifdef __cplusplus
}
#endif
