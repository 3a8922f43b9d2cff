/* Every slab from far to near, with all that is on it. */
#pragma once

#include "slope/draw/frame.h"

void slope_draw_land(SlopeFrame *frame);
