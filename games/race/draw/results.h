/* How a race ended: laps and place, or the route through the stages. */
#pragma once

#include "gfx/list.h"
#include "race/race.h"

void draw_results(const Race *race, DrawList *list);
