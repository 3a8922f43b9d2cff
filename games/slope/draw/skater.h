/* The rider and the board: a skeleton that blends between a few stances, clothed in shapes. */
#pragma once

#include "slope/draw/frame.h"

enum { SKATER_MAX_SHAPES = 34 };

/* Returns how many shapes they take. */
int skater_build(const SlopeFrame *frame, const ShownRider *rider, Shape shapes[SKATER_MAX_SHAPES]);
