/* A circuit and a route as seen from above. */
#pragma once

#include "gfx/list.h"
#include "race/race.h"

/* The lap with a dot for each driver, in a square that reaches `radius` pixels from `centre`. */
void draw_minimap(const Race *race, const RacePlayer *player, DrawList *list, Point centre,
                  float radius);

/* The forks of an arcade run from left to right, the easier way of each going up, with the way
 * taken so far. */
void draw_route_map(const RacePlayer *player, DrawList *list, Point top_left, Point bottom_right);
