/* Where the games keep what is earned. docs/formats.md lists these names. */
#pragma once

#include "race/plan.h"
#include "store/storage.h"

/* Every table that belongs to no one track. */
extern const BlobName scores_blob;

/* These go by the plan's hash, so they never apply to a track that has been changed. */
BlobName laps_blob(const TrackPlan *plan);
BlobName ghost_blob(const TrackPlan *plan);
