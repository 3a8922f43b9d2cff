/* Draws the slope. Nothing here changes a run. */
#pragma once

#include "scene/scene.h"
#include "slope/slope.h"

/* The world, over every pixel. `blend` runs from 0, the tick before, to 1, the latest tick. */
void slope_draw(const Slope *slope, float blend, Scene *scene);

/* Score, speed and messages during a run; after a crash its results, which leave the lowest
 * 40 units free for a prompt. */
void slope_draw_hud(const Slope *slope, DrawList *list);
