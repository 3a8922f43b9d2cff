/* Finds the vehicles in view, and puts them in the order in which they cover each other. */
#pragma once

#include "race/draw/vehicles.h"
#include "race/race.h"

enum { MOST_PLACED = RACE_MOST_CARS + 1 }; /* With the ghost */

/* From far to near. Returns how many. */
int place_vehicles(const RoadProjection *road, const Race *race, const RacePlayer *player,
                   const Pose *pose, PlacedVehicle sorted[MOST_PLACED]);
