/* Traffic, rivals and the ghost, and what the player's car has in common with them. */
#pragma once

#include "race/draw/road_projection.h"
#include "race/draw/vehicle_art.h"

typedef enum { PLACED_OTHER, PLACED_PLAYER, PLACED_GHOST } PlacedRole;

/* A vehicle as it is to be drawn. */
typedef struct {
    const VehicleArt *art;
    Color paint;
    float z, side_m; /* Of its middle */
    float half_length_m;
    float yaw;
    float crash; /* From 0 to 1 over a crash; 0 if there is none */
    uint8_t role;
    uint8_t skid; /* Of 255 */
    bool braking, boosting;
} PlacedVehicle;

void draw_vehicle_shadow(const RoadProjection *road, const PlacedVehicle *placed);

/* Any but the player's own. */
void draw_vehicle(const RoadProjection *road, const PlacedVehicle *placed);

/* Where a crash has thrown it: one roll and one spin through the air, and two bounces. `side`, -1
 * or 1, is the way that it turns. */
Transform vehicle_tumble(const Transform *upright, float crash, float side);

/* Its mesh in its paint, or `own` in place of that, with the glow of its lamps. */
void draw_vehicle_mesh(const RoadProjection *road, const PlacedVehicle *placed, const Mesh *own,
                       const Transform *place);
