#pragma once

#include "race/draw/vehicles.h"

/* A crash's fireball, and scraps of the car's paint. `origin` is where the car would stand. */
void draw_wreckage(const RoadProjection *road, const PlacedVehicle *placed, Vec3 origin);
