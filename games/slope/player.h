/* One person's run: a rider, the course laid around it, a score, a camera and sounds of its own. */
#pragma once

#include "slope/autopilot.h"
#include "slope/combo.h"
#include "slope/goals.h"

enum {
    SLOPE_PUSH_OFF_TICKS = 27,
    SLOPE_EASY_SPARES = 2,
    SLOPE_GRACE_TICKS = 90, /* After a stumble or a rejoining, a crash costs nothing */
};

typedef enum { SLOPE_STARTING, SLOPE_RUNNING, SLOPE_CRASHED } SlopePhase;

/* What the picture needs of one tick. It follows the rider and never acts on it. */
typedef struct {
    float along, x, height; /* From the near end of the rider's present slab */
    float carve;            /* The body's lean, which trails the deck's */
    float crouch;           /* 0 upright, 1 in a tuck, and more for deeper */
    float air;              /* 0 on the ground to 1 in flight */
    float squeeze;          /* -1 or 1 with an arm pulled in from an obstacle on that side */
    float camera_x, camera_height, camera_heading, camera_gradient, camera_roll;
} SlopePose;

/* The ticks at which things last happened, or 0. */
typedef struct {
    uint32_t section, stage, ramp, landing, stumble, banked, goal, best, rejoined;
    uint32_t risks[RISK_COUNT];
} SlopeMoments;

typedef struct {
    SlopePhase phase;
    uint32_t phase_ticks; /* Since the phase began. A crash plays out for about two seconds. */
    uint32_t ticks;       /* Since the run began */
    Tally tally;
    Cues cues;

    Combo combo;
    uint32_t last_pot; /* The one that was last banked or lost */
    uint32_t risks[RISK_COUNT];
    uint32_t best_multiplier;
    float top_speed;
    Goals goals;
    bool has_goals;   /* Two players have none */
    uint32_t spares;  /* Crashes that will only be stumbles */
    uint32_t section; /* How many it has passed */
    uint32_t best_m;  /* Where the marker stands, or 0 */

    Descent descent;
    Rider rider;
    Rider wreck; /* The rider at the moment of the last crash or stumble */
    SlopeAutopilot autopilot;
    bool is_following; /* Right behind the other rider, where it tucks out of that one's camera */
    SlopePose pose, last_pose;
    SlopeMoments moments;
} SlopePlayer;

void slope_player_tick(SlopePlayer *player, float steer);

/* Whether a moment of SlopeMoments lies within the last so many ticks. */
static inline bool slope_is_recent(const SlopePlayer *player, uint32_t moment, uint32_t ticks)
{
    return moment && player->ticks - moment < ticks;
}
