/* The racer, as the arcade plays it. Its state is a RaceSession. */
#pragma once

#include "arcade/race/session.h"

extern const Game race_game;
