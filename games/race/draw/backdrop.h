/* All that is too far away to have a depth: it slides with the bends, and never comes nearer. */
#pragma once

#include "common/frame_size.h"
#include "race/draw/palette.h"
#include "scene/occlusion.h"

typedef struct {
    Landscape landscape;
    float risen;   /* From 0 to 1, as one skyline gives way to the next */
    float heading; /* From 0 to 1, and round again */
    float unit;    /* Pixels for each of the panel's */
    float horizon; /* The row at which the sky's gradient ends */
    float base;    /* The row on which the skyline stands */
    const Occlusion *occlusion;
} Backdrop;

/* The gradient, sun or moon, stars and clouds. */
void draw_sky(DrawList *list, const RacePalette *palette, const Backdrop *backdrop);

/* Two layers of skyline, and the plain in front of them. */
void draw_skyline(DrawList *list, const RacePalette *palette, const Backdrop *backdrop);

/* In a very wide picture the panorama is enlarged, or it would come round twice. */
static inline float backdrop_unit(const DrawList *list)
{
    enum { WIDEST_UNITS = 1000 };
    return max_float(frame_scale(list), (float)list->width / WIDEST_UNITS);
}

/* Where on a wrapping panorama, `period` units round, the left edge of the picture falls. */
static inline float backdrop_left(const DrawList *list, const Backdrop *backdrop, float period)
{
    return backdrop->heading * period - (float)list->width / 2 / backdrop->unit;
}
