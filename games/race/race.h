/* The racer's rules. A race advances in fixed ticks from its set-up and the inputs alone. */
#pragma once

#include "common/play.h"
#include "race/ghost.h"
#include "race/traffic.h"

enum { RACE_LAPS = 3, RACE_STAGES = 5, RACE_RIVALS = 7, RACE_TRAIL = 32 };

typedef enum {
    RACE_CIRCUIT,    /* Three laps against rivals, in traffic */
    RACE_ARCADE,     /* Five stages against the clock, with a fork after each */
    RACE_TIME_TRIAL, /* Three laps alone with a ghost */
    RACE_CRUISE,     /* Stage after stage, with no clock and no end */
    RACE_MODE_COUNT,
} RaceMode;

/* What it points to must outlive the race. */
typedef struct {
    uint32_t seed;
    RaceMode mode;
    Difficulty difficulty;
    bool countdown;
    const TrackPlan *plan;    /* NULL makes one from the seed. Stages take only its scenery. */
    const Handling *handling; /* NULL for the default; may change between ticks */
    /* The player's best lap, for a time trial, or NULL. It is shown if its plan is this race's, and
     * is replaced by each lap that beats it (or by the first, if it is empty or of another track).
     */
    Ghost *ghost;
    const Ghost *rival_ghost; /* Someone else's lap of this track, shown in its place; or NULL */
    uint32_t record_ticks;    /* The best lap so far, or 0 */
    bool unranked;            /* No lap of this race counts as the best */
} RaceSetup;

typedef enum { RACE_STARTING, RACE_RUNNING, RACE_FINISHED, RACE_TIME_UP } RacePhase;

/* What the camera follows. The tick before's is kept, to draw the moments between the two. */
typedef struct {
    Place place;
    float yaw;
    float camera_side_m;
    float heading; /* How far the skyline has slid, from 0 to 1 and round again */
    float speed;
} Pose;

/* Where the car was in a recent tick, for its smoke and its skid marks. */
typedef struct {
    Place place;
    uint8_t skid, rough; /* Of 255 */
} TrailSpot;

typedef struct {
    RaceSetup setup;
    RacePhase phase;
    uint32_t phase_ticks; /* Since the phase began. After the end the car drives itself. */
    Tally tally;
    Cues cues;
    uint32_t ticks;          /* From the start signal to the end */
    uint32_t best_lap_ticks; /* 0 before the first lap is done */
    int position;            /* From 1, on a circuit */
    bool ghost_replaced;     /* In this tick */

    Handling handling; /* The set-up's, adjusted for the difficulty */
    Course course;
    Car car;
    Traffic traffic;
    Pose pose, pose_before;
    TrailSpot trail[RACE_TRAIL]; /* By the clock */
    uint32_t clock;              /* Ticks since race_start */
    Along reached;               /* The start of the next segment that is new to the car */
    uint32_t segments;           /* How many it has reached */
    uint32_t mark_clock;         /* When it last passed a line */
    Daylight first_daylight;

    int lap; /* From 1; 0 before the start line */
    Along lap_start;
    uint32_t lap_ticks, lap_times[RACE_LAPS];
    bool has_ghost; /* The set-up's ghost is of this track */
    GhostSample samples[GHOST_MAX_SAMPLES];

    uint32_t stage;                 /* From 0 */
    uint32_t ticks_left, last_gain; /* In an arcade run */
    uint32_t route;                 /* A bit for each fork, the latest lowest; 1 is right */
    uint32_t forks;
    uint8_t visited[RACE_STAGES]; /* The landscapes of the first stages */
    Landscape land_before, land;  /* The scenery turns from one to the other after a fork */
    float land_share;
} Race;

enum { RACE_COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND };

static inline bool race_has_laps(const Race *race)
{
    return race->setup.mode == RACE_CIRCUIT || race->setup.mode == RACE_TIME_TRIAL;
}

/* The one to show, or NULL. */
const Ghost *race_ghost(const Race *race);

/* The record, or a lap of this race that has beaten it; 0 if there is neither. */
uint32_t race_best_lap(const Race *race);

void race_start(Race *race, const RaceSetup *setup);
void race_tick(Race *race, Input input);

/* What a good driver would do now, with the controls that a player has. */
Input race_autopilot(const Race *race);

uint32_t race_hash(const Race *race);
