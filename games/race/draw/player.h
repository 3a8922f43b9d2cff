/* The player's car, and what it throws off: light, rubber, smoke and sparks. */
#pragma once

#include "race/draw/vehicles.h"
#include "race/race.h"
#include "scene/mesh.h"

/* Headlights and skid marks, on the ground. */
void draw_player_decals(const RoadProjection *road, const Race *race, const RacePlayer *player,
                        const PlacedVehicle *placed);

/* The car with its smoke and sparks. `blend` is race_draw's. */
void draw_player(const RoadProjection *road, const Race *race, const RacePlayer *player,
                 const PlacedVehicle *placed, const Mesh *mesh, float blend);
