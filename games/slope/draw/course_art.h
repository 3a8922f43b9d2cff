/* Drawings that belong to the course, and are the same in every landscape. */
#pragma once

#include "slope/landscapes/art.h"

/* These stand at the road's left edge, and are mirrored for the right. The taller ones are set
 * back, out of the rider's reach. */
extern const FlatProp slope_post, slope_lamp, slope_bend_sign, slope_flag;

/* These span the road. */
extern const FlatProp slope_arch, slope_best_banner;

extern const FlatProp slope_gem;

/* For an obstacle's face, which is 1 m each way before it is stretched. A chevron points right. */
extern const FlatProp slope_cross_mark, slope_chevron_mark, slope_sliding_mark;

/* For the display, with three inks of its own: outline, shell and stripe. */
extern const FlatProp slope_helmet_icon;
