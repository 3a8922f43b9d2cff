#pragma once

#include "arcade/arcade.h"

/* Advances whichever screen is showing, and leaves arcade->cues and its menu up to date. */
void arcade_tick(Arcade *arcade, const Controls players[APP_MAX_PLAYERS]);
