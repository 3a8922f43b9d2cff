/* Draws the racer. Nothing here changes a race. */
#pragma once

#include "race/circuits.h"
#include "race/race.h"
#include "scene/mesh.h"

/* The world as the player with that index sees it, over every pixel. `blend` runs from 0, the tick
 * before, to 1, the latest tick. The car stands on y = 0, faces along z, is 4.4 m long and has its
 * origin under its centre. */
void race_draw(const Race *race, int index, const Mesh *car, float blend, Scene *scene);

/* Speedometer, times, countdown and messages while the race is on; then its results, which leave
 * the lowest 40 units free for a prompt. */
void race_draw_hud(const Race *race, int index, DrawList *list);

/* A circuit from above, as large as fits the rectangle, to stand on a dark ground. */
void race_draw_preview(const TrackPlan *plan, DrawList *list, Point top_left, Point bottom_right);

Color car_paint_color(int paint);
Color medal_color(Medal medal);

/* The title screen's picture, over every pixel: the car turning, left of centre in the lower half.
 * It leaves the top 70 units calm for the name, and the right 130 for a menu. */
void race_draw_showroom(const Mesh *car, float seconds, Scene *scene);
