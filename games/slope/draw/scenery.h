/* The trees and signs that stand on a slab's near row. */
#pragma once

#include "slope/draw/frame.h"

/* `inks` are already hazed. */
void slope_draw_scenery(const SlopeFrame *frame, int ahead, const Color inks[INK_COUNT]);
