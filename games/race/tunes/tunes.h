/* What there is to race to. race/hearing.c says where each is played. */
#pragma once

#include "sound/tune.h"

extern const Tune coast_road_tune, heat_haze_tune, neon_mile_tune, switchback_tune;
