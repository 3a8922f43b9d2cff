/* Riders that stand for kinds of player. Each has a player's one control, sees what the autopilot
 * sees, reacts after 200 ms, and sways as a person on a board does. */
#pragma once

#include "slope/slope.h"

typedef enum {
    /* Steers for where it is and not where it will be, so it overshoots. It sways three times as
     * much as the others, and now and then freezes. */
    RIDER_BOT_NOVICE,
    RIDER_BOT_CAREFUL, /* Keeps well clear of everything */
    RIDER_BOT_DARING,  /* Goes for every gem, close call and kicker */
} RiderBot;

/* Rides the first player's run until it ends, or for that many ticks. */
void rider_bot_ride(RiderBot bot, Slope *slope, uint32_t most_ticks);
