/* How a game stands, for the mix to follow. Unlike Cues it is worked out only for a listener, and
 * is no part of the game's state. */
#pragma once

#include <stdbool.h>

enum { ACTION_MOST_CARS = 4 };

#define EARSHOT_M 55.0f

typedef struct {
    float ahead_m, right_m; /* Of the listener */
    float speed;            /* m/s, the same way as the listener */
    float engine_hz;
    bool racing; /* Traffic is more tyres than engine. */
} PassingCar;

typedef struct {
    float excitement; /* 0 to 1: how much of the tune is played */
    bool finale;      /* The last lap or stage */
    bool over;        /* The results are near, or showing */
    int streak;       /* From 0: each raises the pitch of a pay-out */
    float speed;      /* The listener's, in m/s */
    int car_count;
    PassingCar cars[ACTION_MOST_CARS]; /* The nearest first */
} Action;
