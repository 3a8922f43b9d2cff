/* Tracks as people type them; see docs/tracks.md. */
#pragma once

#include "host/problem.h"
#include "race/plan.h"

/* On success the plan can be driven, and has a name. A problem names its line and cause. */
bool track_file_read(const char *path, TrackPlan *plan, Problem *problem);
