/* How large a picture is, against the console's 320x240 panel. */
#pragma once

#include "gfx/list.h"

/* Pixels for each of the panel's: as many as let 320x240 fit. */
static inline float frame_scale(const DrawList *list)
{
    return min_float((float)list->width * (1.0f / 320), (float)list->height * (1.0f / 240));
}

/* A large picture gets more detail. A small one, up to the largest panel's 480x320, is drawn for
 * the console: with fewer figures, and sparing what would change large areas on every frame. */
static inline bool frame_is_large(const DrawList *list)
{
    return list->width >= 480 && list->height >= 360;
}

/* Multiply a size in pixels by this before choosing detail by it. Every large picture then shows
 * the same things, those that suit 720 rows, and differs from another only in sharpness. */
static inline float frame_detail(const DrawList *list)
{
    return frame_is_large(list) ? 3 / frame_scale(list) : 1;
}
