/* What stands on one slab's road: its obstacles, and the riders. */
#pragma once

#include "slope/draw/frame.h"

void slope_draw_obstacles(const SlopeFrame *frame, int ahead);
