/* What passes between either game and the world around it, once a tick. */
#pragma once

#include "base/shorthand.h"

enum { TICKS_PER_SECOND = 60 };
#define TICK_S (1.0f / TICKS_PER_SECOND)

/* Whatever the source: keys and buttons give -1, 0 or 1, and each game eases them itself. */
typedef struct {
    float steer;     /* -1 left to 1 right */
    float throttle;  /* 0 to 1 */
    float brake;     /* 0 to 1; overrides the throttle */
    bool boost;      /* Its key is down */
    bool auto_boost; /* The controls have no such key, so it fires itself at a good moment */
} Input;

/* A key's jump from stop to stop is eased, at `key_rate` full locks a second. A value between the
 * stops comes from a stick or a board, which moves smoothly already, so it is hardly held back. */
static inline float steer_follow(float steer, float wanted, float key_rate)
{
    bool at_stop = wanted == 0 || abs_float(wanted) == 1;
    return approach(steer, wanted, (at_stop ? key_rate : 40) * TICK_S);
}

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;

/* What a run has come to so far. */
typedef struct {
    uint32_t distance_m, score, crashes;
} Tally;

enum {
    CUE_COUNT = 1 << 0, /* A second of a countdown */
    CUE_GO = 1 << 1,
    CUE_BUMP = 1 << 2,
    CUE_CRASH = 1 << 3,
    CUE_CHECKPOINT = 1 << 4, /* A lap or a stage */
    CUE_POINT = 1 << 5,      /* A rival passed */
    CUE_FINISH = 1 << 6,
    CUE_TIME_UP = 1 << 7,
    CUE_JUMP = 1 << 8,
    CUE_LAND = 1 << 9,
    CUE_MENU_MOVE = 1 << 10,
    CUE_MENU_CHOOSE = 1 << 11,
    CUE_BOOST = 1 << 12,  /* It fires */
    CUE_PAYOUT = 1 << 13, /* A risk has paid */
    CUE_GEM = 1 << 14,
    CUE_BANK = 1 << 15, /* A pot of points is safe */
    CUE_POT_LOST = 1 << 16,
    CUE_FINALE = 1 << 17, /* The last lap or stage begins */
};

/* What can be heard and felt. Levels run from 0, silent, to 1. */
typedef struct {
    float revs;      /* The engine: about 0.15 idling, 1 at the red line */
    float load;      /* How hard it pulls */
    float skid;      /* Tyres or wheels sliding */
    float rough;     /* Off the road */
    float scrape;    /* Along a wall */
    float roll;      /* Skateboard wheels, by speed; 0 in the air */
    float wind;      /* By speed */
    float boost;     /* While it burns */
    uint32_t events; /* The CUE_ bits of what happened in this tick */
} Cues;

static inline uint32_t ticks_to_hundredths(uint32_t ticks)
{
    return ticks / 3 * 5 + (ticks % 3 * 5 + 1) / 3;
}
