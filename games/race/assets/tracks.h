/* The named circuits of assets/tracks, as constant data. */
#pragma once

#include "race/plan.h"

enum { CIRCUIT_COUNT = 12, NAMED_TRACK_COUNT = 3 /* Those of release 0.1.0, which come first */ };

/* race/circuits.h has them in the order in which they are played. */
extern const TrackPlan named_tracks[CIRCUIT_COUNT];
