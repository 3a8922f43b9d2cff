/* Draws the slope. Nothing here changes a run. */
#pragma once

#include "scene/scene.h"
#include "slope/slope.h"

typedef struct {
    int player;          /* Whose rider the camera follows */
    float blend;         /* From 0, the tick before, to 1, the latest tick */
    bool reduced_motion; /* No shaking, rolling, zooming, speed lines, flash or drifting clouds */
} SlopeView;

/* The world, over every pixel of a picture of any shape. */
void slope_draw(const Slope *slope, const SlopeView *view, Scene *scene);

/* Score, multiplier, goal and messages during a run; after it the results, which leave the lowest
 * 40 units free for a prompt. */
void slope_draw_hud(const Slope *slope, int index, DrawList *list);
