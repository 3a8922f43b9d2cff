/* The slope's rules. A run advances in fixed ticks from its set-up and the inputs alone. */
#pragma once

#include "slope/rider.h"

enum {
    /* After a crash, wait this long before taking a press or a lean as the wish to go again. */
    SLOPE_RETRY_TICKS = 30,
    SLOPE_PUSH_OFF_TICKS = 27,
    SLOPE_REACTION_TICKS = 12, /* The autopilot's: 200 ms */
};

#define SLOPE_HUMAN_LEAN_RATE 4.0f /* The autopilot's, in full leans a second */

typedef struct {
    uint32_t seed;
    bool countdown; /* A push-off of under a second, short enough for a retry */
} SlopeSetup;

typedef enum { SLOPE_STARTING, SLOPE_RUNNING, SLOPE_CRASHED } SlopePhase;

/* What the picture needs of one tick. It follows the rider and never acts on it. */
typedef struct {
    float along, x, height; /* From the near end of the rider's present slab */
    float carve;            /* The body's lean, which trails the deck's */
    float crouch;           /* 0 upright to 1 in a tuck */
    float air;              /* 0 on the ground to 1 in flight */
    float camera_x, camera_height, camera_heading, camera_gradient, camera_roll;
} SlopePose;

/* The ticks at which things last happened, or 0. */
typedef struct {
    uint32_t point, stage, close_call, ramp, landing;
} SlopeMoments;

typedef struct {
    SlopeSetup setup;
    SlopePhase phase;
    uint32_t phase_ticks; /* Since the phase began. A crash plays out for about two seconds. */
    Tally tally;          /* The score counts the sections passed */
    Cues cues;

    uint32_t ticks;
    Descent descent;
    Rider rider;
    Rider wreck; /* The rider at the moment of the crash */
    float top_speed;
    SlopePose pose, last_pose;
    SlopeMoments moments;
    float intentions[SLOPE_REACTION_TICKS]; /* What the autopilot has decided and not yet done */
} Slope;

void slope_start(Slope *slope, const SlopeSetup *setup);

/* Only `steer` counts. */
void slope_tick(Slope *slope, Input input);

/* What a good rider does now, with a person's reaction time and lean rate. Call it once a tick. */
Input slope_autopilot(Slope *slope);

uint32_t slope_hash(const Slope *slope);
