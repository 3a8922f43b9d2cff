#include "race/assets/tracks.h"

/* clang-format off */
const TrackPlan named_tracks[CIRCUIT_COUNT] = {
#include "race/assets/tracks/palm-bay.inc"
#include "race/assets/tracks/neon-mile.inc"
#include "race/assets/tracks/eagle-pass.inc"
#include "race/assets/tracks/harvest-hills.inc"
#include "race/assets/tracks/salt-flats.inc"
#include "race/assets/tracks/harbour-lights.inc"
#include "race/assets/tracks/ice-caves.inc"
#include "race/assets/tracks/corkscrew.inc"
#include "race/assets/tracks/sidewinder.inc"
#include "race/assets/tracks/city-blocks.inc"
#include "race/assets/tracks/avalanche.inc"
#include "race/assets/tracks/northern-lights.inc"
};
