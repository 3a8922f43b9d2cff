#include "race/draw/vehicle_order.h"

#include "race/nearby.h"

/* A car that is this far behind the player's, and this near the camera's line, would fill the view.
 */
#define BLOCKS_BEHIND_M 3.4f
#define BLOCKS_ASIDE_M 1.9f

/* Of two that are side by side, the one that is farther aside of the camera is behind. */
static bool is_behind(const RoadProjection *road, const PlacedVehicle *a, const PlacedVehicle *b)
{
    if (abs_float(a->z - b->z) >= a->half_length_m + b->half_length_m - 0.3f)
        return a->z > b->z;
    float z = (a->z + b->z) / 2;
    Vec3 between = road_point(road, z, (a->side_m + b->side_m) / 2);
    float camera_side = z * (road_point(road, z + 1, 0).x - road_point(road, z, 0).x) - between.x;
    return (camera_side > 0) == (a->side_m < b->side_m);
}

static int insert_by_depth(const RoadProjection *road, PlacedVehicle *sorted, int count,
                           PlacedVehicle placed)
{
    if (placed.z < -placed.half_length_m || placed.z > VISIBLE_SEGMENTS * SEGMENT_M - SEGMENT_M)
        return count;
    int at = count;
    for (; at > 0 && is_behind(road, &placed, &sorted[at - 1]); at--)
        sorted[at] = sorted[at - 1];
    sorted[at] = placed;
    return count + 1;
}

static float crash_share(const RoadProjection *road, int crash_ticks)
{
    return crash_ticks ? ((float)(CRASH_TICKS - crash_ticks) + road->blend) / CRASH_TICKS : 0;
}

static PlacedVehicle place_nearby(const RoadProjection *road, const NearbyCar *car)
{
    bool races = car->kind == VEHICLE_RIVAL;
    return (PlacedVehicle){
        .art = races ? &racer_art[car->model] : &traffic_art[car->kind],
        .paint = races ? racer_paint(car->paint) : traffic_paint(car->paint),
        .z = along_gap(car->place.along, road->camera),
        .side_m = car->place.side_m,
        .half_length_m = car->half_length_m,
        .yaw = car->yaw,
        .crash = crash_share(road, car->crash_ticks),
        .skid = (uint8_t)(car->skid * 255),
        .braking = car->braking,
        .boosting = car->boosting,
    };
}

int place_vehicles(const RoadProjection *road, const Race *race, const RacePlayer *player,
                   const Pose *pose, PlacedVehicle sorted[MOST_PLACED])
{
    const Car *car = &player->driver.car;
    PlacedVehicle own = {
        .art = &racer_art[player->driver.choice.model],
        .paint = racer_paint(player->driver.choice.paint),
        .z = road->camera_behind_m,
        .side_m = pose->place.side_m,
        .half_length_m = CAR_HALF_LENGTH_M,
        .yaw = pose->yaw,
        .crash = crash_share(road, car->crash_ticks),
        .role = PLACED_PLAYER,
        .braking = car->braking,
        .boosting = car->boost_ticks > 0,
    };
    int count = insert_by_depth(road, sorted, 0, own);
    float blocks_z = own.z - BLOCKS_BEHIND_M;

    NearbyCar cars[RACE_MOST_CARS];
    for (int i = 0, nearby = race_nearby(race, player, road->blend, cars); i < nearby; i++) {
        PlacedVehicle placed = place_nearby(road, &cars[i]);
        if (placed.z >= blocks_z ||
            abs_float(placed.side_m - road->camera_side_m) >= BLOCKS_ASIDE_M)
            count = insert_by_depth(road, sorted, count, placed);
    }
    if (race_ghost(race) && player->lap > 0 && player->phase == RACE_RUNNING) {
        GhostPlace at = ghost_place(race_ghost(race), (float)player->lap_ticks - 1 + road->blend);
        PlacedVehicle ghost = {.art = own.art,
                               .z = along_gap(player->lap_start, road->camera) + at.along_m,
                               .side_m = at.side_m,
                               .half_length_m = CAR_HALF_LENGTH_M,
                               .role = PLACED_GHOST};
        if (ghost.z > blocks_z)
            count = insert_by_depth(road, sorted, count, ghost);
    }
    return count;
}
