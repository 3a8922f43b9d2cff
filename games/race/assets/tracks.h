/* The named circuits of assets/tracks, as constant data. */
#pragma once

#include "race/plan.h"

enum { NAMED_TRACK_COUNT = 3 };

/* From the gentlest to the hardest. */
extern const TrackPlan named_tracks[NAMED_TRACK_COUNT];
