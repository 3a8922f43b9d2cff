/* The race as its first player hears it, or the second once the first is done. */
#pragma once

#include "common/sound/action.h"
#include "race/race.h"
#include "sound/tune.h"

/* That of the first player's landscape. */
const Tune *race_tune(const Race *race);

Action race_action(const Race *race);
