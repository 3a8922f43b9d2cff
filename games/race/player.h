/* What follows a player's car: the camera, its trail and its sounds. */
#pragma once

#include "race/race.h"

/* After the car has moved. */
void player_follow(RacePlayer *player, uint32_t clock, float top_speed);
