/* What a car throws off: smoke, sparks, flames, light and streaks of air. None of it is a surface,
 * and each covers its car. `place` is that car's, as seen. */
#pragma once

#include "race/draw/vehicles.h"

enum { SMOKE_TICKS = 16 }; /* How long a puff lasts */

/* What left the rear wheels in each of the last ticks, the latest first. */
typedef struct {
    uint8_t strength[SMOKE_TICKS]; /* Of 255 */
    bool dusty;
} SmokeHistory;

void draw_smoke(const RoadProjection *road, const Transform *place, const SmokeHistory *history);

/* For a car of which only the present skid is known. */
void draw_steady_smoke(const RoadProjection *road, const PlacedVehicle *placed,
                       const Transform *place);

void draw_tail_lamp_glow(const RoadProjection *road, const PlacedVehicle *placed,
                         const Transform *place);
void draw_boost_flames(const RoadProjection *road, const PlacedVehicle *placed,
                       const Transform *place);

/* `side` is -1 for the left and 1 for the right. */
void draw_scrape_sparks(const RoadProjection *road, const Transform *place, float side);

/* They turn from blue to gold as the drift is held. */
void draw_drift_sparks(const RoadProjection *road, const Transform *place, int drift_ticks);

/* `draft` runs from 0 to 1. */
void draw_slipstream(const RoadProjection *road, const Transform *place, float draft);

/* From the edges of the picture. `strength` runs from 0 to 1. */
void draw_speed_lines(const RoadProjection *road, float strength);
