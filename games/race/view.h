/* Draws the racer. Nothing here changes a race. */
#pragma once

#include "race/circuits.h"
#include "race/race.h"
#include "scene/mesh.h"

typedef struct {
    int player; /* Whose car the camera follows */
    /* A model to stand in for that car: on y = 0, facing along z, 4.4 m long, with its origin under
     * its centre. With NULL or the built-in car_mesh, it is the car and paint that were chosen. */
    const Mesh *car;
    float blend;         /* From 0, the tick before, to 1, the latest tick */
    bool reduced_motion; /* No shaking, zooming, speed lines, flicker or fireball */
} RaceView;

/* The world, over every pixel of a picture of any shape. */
void race_draw(const Race *race, const RaceView *view, Scene *scene);

/* Speedometer, times, countdown and messages while the race is on; then its results, which leave
 * the lowest 40 units free for a prompt. */
void race_draw_hud(const Race *race, int index, DrawList *list);

/* A circuit from above, as large as fits the rectangle, to stand on a dark ground. */
void race_draw_preview(const TrackPlan *plan, DrawList *list, Point top_left, Point bottom_right);

Color car_paint_color(int paint);
Color medal_color(Medal medal);

/* The title screen's picture, over every pixel: the car turning, left of centre in the lower half.
 * It leaves the top 70 units calm for the name, and the right 130 for a menu. In a tall picture the
 * car is in the middle, and the menu goes below it. `car` is as in RaceView. */
void race_draw_showroom(const Mesh *car, CarChoice choice, float seconds, Scene *scene);
