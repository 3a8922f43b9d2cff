/* Traffic, rivals and the ghost. */
#pragma once

#include "race/draw/road_projection.h"
#include "race/traffic.h"

/* A vehicle as it is to be drawn. */
typedef struct {
    float z, side_m; /* Of its middle */
    float half_length_m;
    float yaw;
    uint8_t kind, paint;
    bool braking;
} PlacedVehicle;

enum { PLACED_PLAYER = VEHICLE_KINDS, PLACED_GHOST };

void draw_vehicle(const RoadProjection *road, const PlacedVehicle *placed);
