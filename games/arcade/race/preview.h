/* What the racer shows outside a race. Each function is a Game's. */
#pragma once

#include "arcade/game.h"

/* The chosen car on its turntable; and, unless `menu` is NULL, a card about what it is choosing. */
void race_draw_menu(const GameHost *host, const Menu *menu, float seconds, Scene *scene);

/* A cup's table of points. */
void race_draw_cup_standings(const GameHost *host, DrawList *list);
