/* Laying a skin's faces out in the texture. */
#pragma once

#include "tools/bake/shape.h"

/* Gives each face that is not flat a place of its own, in whole half texels. `needs` has a number
 * for each face, and parts of the skin get texels by the sum of theirs. False if they cannot fit.
 */
bool atlas_lay_out(ModelShape *shape, const float *needs);
