/* The racer's menu: the mode, the circuit or cup, and the car. Each function is a Game's. */
#pragma once

#include "arcade/game.h"

/* The labels by which the preview knows what is being chosen. */
#define RACE_CAR_ROW "CAR"
#define RACE_PAINT_ROW "PAINT"

void race_open_menu(GameHost *host);
void race_describe_menu(GameHost *host, Menu *menu);
