/* Five metres of road, with all that stands beside it. */
#pragma once

#include "base/maths.h"
#include "race/plan.h"

#define LANE_M 4.4f
#define ROAD_HALF_M (1.5f * LANE_M)
#define KERB_M 0.9f
#define TUNNEL_HALF_M 8.2f
#define BUILDING_WIDE_M 15.0f
#define GANTRY_HALF_M 9.4f /* To the middle of a leg */
#define FORK_SIGN_HALF_M 1.0f

/* A place along the road, in 4096ths of a segment. It wraps round, so a drive can go on for ever;
 * only the gap between two places means anything. */
typedef uint32_t Along;
enum { ALONG_SEGMENT = 4096 };

static inline float along_gap(Along to, Along from)
{
    return (float)(int32_t)(to - from) * ((float)SEGMENT_M / ALONG_SEGMENT);
}

static inline Along along_plus(Along along, float metres)
{
    return along + (uint32_t)round_to_int(metres * ((float)ALONG_SEGMENT / SEGMENT_M));
}

static inline Along along_segment_start(Along along)
{
    return along - along % ALONG_SEGMENT;
}

typedef enum {
    PROP_NONE,
    PROP_PINE,
    PROP_TREE,
    PROP_PALM,
    PROP_CACTUS,
    PROP_BUSH,
    PROP_ROCK,
    PROP_BUTTE,
    PROP_LAMP,
    PROP_CHEVRON,
    PROP_BILLBOARD,
    PROP_PARASOL,
    PROP_BOAT,
    PROP_COUNT,
} RacePropKind;

/* It stands at its segment's start. */
typedef struct {
    uint8_t kind;
    uint8_t out_half_m; /* From the middle of the road */
    uint8_t size;       /* 128 is the usual */
} Prop;

static inline float prop_scale(Prop prop)
{
    return (float)prop.size * (1.0f / 128);
}

enum { LOT_MOST_SEGMENTS = 4 };

/* A segment's part of a building. */
typedef struct {
    uint8_t length, index; /* In segments; length is 0 where there is no building */
    uint8_t out_m;         /* From the middle of the road to its wall */
    uint8_t floors;
    uint8_t style; /* Picks its colour and its windows */
} BuildingLot;

typedef struct {
    Prop near, far; /* The car can reach only the near one. */
    BuildingLot lot;
} Verge;

typedef enum {
    MARK_NONE,
    MARK_START, /* Of a lap, or of the first stage */
    MARK_CHECKPOINT,
    MARK_GOAL,
    MARK_FORK_AHEAD,
    MARK_FORK, /* Where the side that the car is on chooses the way */
} Mark;

typedef struct {
    float curvature; /* 1/m, positive to the right. In a fork, that of the way to the right. */
    float slope;
    float spread_m; /* In a fork, half the distance between the middles of its two ways */
    bool tunnel;
    uint8_t mark, landscape;
    Verge verges[2]; /* Left and right */
} Segment;

/* Fills in the verges of a plan's segment. They depend on nothing else, so a lap repeats. */
void roadside_furnish(Segment *segment, const TrackPlan *plan, const PlanSpot *spot, int number);

/* Half the width of what a car can hit; 0 for a thing that it drives through. */
float prop_half_width(Prop prop);
