/* Puts the racer's picture together: backdrop, ground, what lies on the ground, and then, from far
 * to near, all that stands on it. */
#include "race/view.h"

#include "common/frame_size.h"
#include "race/draw/backdrop.h"
#include "race/draw/buildings.h"
#include "race/draw/ground.h"
#include "race/draw/player.h"
#include "race/draw/props.h"
#include "race/draw/tunnel.h"
#include "race/nearby.h"

#define FOCAL_AT_REST 212.0f
#define FOCAL_AT_SPEED 188.0f
#define HORIZON_ABOVE_CENTRE 16.0f

enum { MOST_PLACED = RACE_MOST_CARS + 1 };

static Pose pose_between(const Pose *from, const Pose *to, float t)
{
    float turned = to->heading - from->heading;
    return (Pose){place_between(from->place, to->place, t), lerp(from->yaw, to->yaw, t),
                  lerp(from->camera_side_m, to->camera_side_m, t),
                  to->heading - (turned - (float)round_to_int(turned)) * (1 - t),
                  lerp(from->speed, to->speed, t)};
}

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

/* From far to near. */
static int place_vehicles(const RoadProjection *road, const Race *race, const RacePlayer *player,
                          const Pose *pose, float blend, PlacedVehicle *sorted)
{
    PlacedVehicle own = {CAMERA_BEHIND_M, pose->place.side_m, CAR_HALF_LENGTH_M, pose->yaw,
                         .kind = PLACED_PLAYER};
    int count = insert_by_depth(road, sorted, 0, own);
    NearbyCar cars[RACE_MOST_CARS];
    int nearby = race_nearby(race, player, blend, cars);
    for (const NearbyCar *car = cars; car != cars + nearby; car++) {
        Place place = car->place;
        PlacedVehicle placed = {along_gap(place.along, road->camera),
                                place.side_m,
                                car->half_length_m,
                                car->yaw,
                                car->kind,
                                car->paint,
                                car->braking};
        bool fills_the_view = placed.z < 4 && abs_float(place.side_m - pose->camera_side_m) < 1.9f;
        if (!fills_the_view)
            count = insert_by_depth(road, sorted, count, placed);
    }
    if (race_ghost(race) && player->lap > 0 && player->phase == RACE_RUNNING) {
        GhostPlace ghost = ghost_place(race_ghost(race), (float)player->lap_ticks - 1 + blend);
        PlacedVehicle placed = {along_gap(player->lap_start, road->camera) + ghost.along_m,
                                ghost.side_m, CAR_HALF_LENGTH_M, .kind = PLACED_GHOST};
        if (placed.z > 4)
            count = insert_by_depth(road, sorted, count, placed);
    }
    return count;
}

static void draw_shadow(const RoadProjection *road, const PlacedVehicle *placed)
{
    static const Point outline[] = {{-0.9f, -0.92f}, {0.9f, -0.92f},  {1.12f, -0.76f},
                                    {1.12f, 0.9f},   {0.8f, 1.03f},   {-0.8f, 1.03f},
                                    {-1.12f, 0.9f},  {-1.12f, -0.76f}};
    if (placed->kind == PLACED_GHOST || placed->z > 60 * road->unit)
        return;
    float across = cosine(placed->yaw), ahead = sine(placed->yaw);
    Point corners[COUNT_OF(outline)];
    for (int i = 0; i < COUNT_OF(outline); i++) {
        float x = outline[i].x * CAR_HALF_WIDTH_M, z = outline[i].y * placed->half_length_m;
        corners[i] =
            (Point){placed->side_m + x * across + z * ahead, placed->z + z * across - x * ahead};
    }
    draw_decal(road, corners, COUNT_OF(corners), 0x000010 | ALPHA_50);
}

static void draw_behind(const RoadProjection *road, const RacePlayer *player, float heading,
                        float horizon)
{
    DrawList *list = road->scene->list;
    const RoadNode *last = &road->nodes[NODE_LAST];
    if (road_segment(road, NODE_FIRST)->tunnel && last->left >= last->right) {
        gfx_rectangle(list, (Point){0, 0}, (Point){(float)list->width, (float)last->floor}, 0);
        return;
    }
    Occlusion occlusion = road->occlusions[last->occlusion];
    if (road_segment(road, NODE_FIRST)->tunnel) {
        occlusion_add(&occlusion, list, (Point){-1, -9}, (Point){last->left, -9});
        occlusion_add(&occlusion, list, (Point){last->right, -9},
                      (Point){(float)list->width + 1, -9});
    }
    /* One skyline sinks, and then the next one rises. */
    Backdrop backdrop = {
        .landscape = player->land_share < 0.5f ? player->land_before : player->land,
        .risen = ease(abs_float(2 * player->land_share - 1)),
        .heading = heading,
        .unit = max_float(road->unit, (float)list->width / 1000),
        .horizon = horizon,
        .base = horizon + 0.5f * road->tilt * road->scene->focal,
        .occlusion = &occlusion,
    };
    list->floor = last->floor;
    draw_sky(list, &road->palette, &backdrop);
    draw_skyline(list, &road->palette, &backdrop);
}

static void draw_standing(const RoadProjection *road, const Race *race, const RacePlayer *player,
                          const Mesh *car, float blend, const PlacedVehicle *sorted, int count)
{
    const PlacedVehicle *placed = sorted, *end = sorted + count;
    for (int node = NODE_LAST + LOT_MOST_SEGMENTS; node >= NODE_FIRST; node--) {
        if (node < NODE_LAST) {
            if (road_segment(road, node)->tunnel)
                draw_tunnel(road, node);
            float z = road->nodes[node].at.z;
            for (; placed != end && (placed->z - placed->half_length_m >= z || node == NODE_FIRST);
                 placed++) {
                if (placed->kind == PLACED_PLAYER)
                    draw_player(road, race, player, placed, car, blend);
                else
                    draw_vehicle(road, placed);
            }
            draw_portal(road, node);
            draw_buildings(road, node, false);
            draw_props(road, node);
        }
        draw_buildings(road, node, true);
    }
    for (int node = NODE_FIRST - 1; node >= 0; node--)
        draw_buildings(road, node, false);
}

void race_draw(const Race *race, int index, const Mesh *car, float blend, Scene *scene)
{
    const RacePlayer *player = race_player(race, index);
    DrawList *list = scene->list;
    Pose pose = pose_between(&player->pose_before, &player->pose, blend);
    RoadProjection road;
    road.scene = scene;
    road.course = &player->course;
    road.unit = frame_scale(list);
    road.large = frame_is_large(list);
    road.nodes = gfx_borrow(list, NODE_COUNT * sizeof *road.nodes);
    road.occlusions = gfx_borrow(list, MOST_OCCLUSIONS * sizeof *road.occlusions);
    if (!road.nodes || !road.occlusions)
        return;
    race_palette_blend(&road.palette, player->land_before, player->land, player->land_share,
                       race_hour(race, player));

    float horizon = (float)list->height / 2 - HORIZON_ABOVE_CENTRE * road.unit;
    float impact = (float)max_int(player->driver.car.crash_ticks - (CRASH_TICKS - 20), 0) / 6;
    /* On the panel only a hard knock shakes the whole picture; the verge shakes just the car. */
    float shake = ((road.large ? player->driver.car.rough : 0) + impact) * road.unit * 1.4f;
    scene->view = transform_place(vec3(0, 0, 0), 0, 0, 0);
    scene->near = 0.5f;
    scene->focal = road.unit * lerp(FOCAL_AT_REST, FOCAL_AT_SPEED,
                                    ease(pose.speed / race->handling.top_speed * 1.15f));
    scene->centre =
        (Point){(float)list->width / 2,
                horizon + shake * sine(((float)(race->clock % 64) + blend) * (TURN * 13 / 64))};
    road_project(&road, pose.place.along, pose.camera_side_m);
    buildings_occlude(&road);

    PlacedVehicle sorted[MOST_PLACED];
    int count = place_vehicles(&road, race, player, &pose, blend, sorted);
    draw_behind(&road, player, pose.heading, horizon);
    draw_ground(&road);
    for (int node = NODE_LAST - 1; node >= NODE_FIRST; node--)
        draw_prop_decals(&road, node);
    for (int i = 0; i < count; i++) {
        if (sorted[i].kind == PLACED_PLAYER)
            draw_player_decals(&road, race, player, &sorted[i]);
        draw_shadow(&road, &sorted[i]);
    }
    draw_standing(&road, race, player, car, blend, sorted, count);
    list->floor = list->height;
}
