/* Wind, sparks and the burst of a crash, over the finished world. Each speck's place follows from
 * the time, so none is stored. */
#pragma once

#include "slope/draw/frame.h"

void slope_draw_effects(const SlopeFrame *frame);
