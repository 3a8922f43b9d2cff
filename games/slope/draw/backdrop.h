/* All that lies beyond the terrain, over every pixel. */
#pragma once

#include "slope/draw/frame.h"

void slope_draw_backdrop(const SlopeFrame *frame);
