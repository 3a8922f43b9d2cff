/* Puts the racer's picture together: backdrop, ground, what lies on the ground, and then, from far
 * to near, all that stands on it. */
#include "race/view.h"

#include "common/hud.h"
#include "race/draw/parts.h"

#define DAYLIGHT_M 1500 /* Each daylight lasts this far... */
#define DUSK_M 350.0f   /* ...and spends the end of it turning into the next. */
#define FOCAL_AT_REST 212.0f
#define FOCAL_AT_SPEED 188.0f
#define HORIZON_ABOVE_CENTRE 16.0f

enum { MOST_MOVERS = TRAFFIC_MOST + 2 };

static float hour_of(const Race *race)
{
    int driven_m = (int)(race->segments % (DAYLIGHT_COUNT * DAYLIGHT_M / SEGMENT_M)) * SEGMENT_M;
    float into_m = (float)(driven_m % DAYLIGHT_M) + SEGMENT_M +
                   along_gap(race->car.place.along, race->reached);
    int whole = (int)race->first_daylight + driven_m / DAYLIGHT_M;
    return (float)whole + clamp_float((into_m - DAYLIGHT_M) / DUSK_M + 1, 0, 1);
}

static Pose pose_between(const Pose *from, const Pose *to, float t)
{
    float turned = to->heading - from->heading;
    return (Pose){place_between(from->place, to->place, t), lerp(from->yaw, to->yaw, t),
                  lerp(from->camera_side_m, to->camera_side_m, t),
                  to->heading - (turned - (float)round_to_int(turned)) * (1 - t),
                  lerp(from->speed, to->speed, t)};
}

/* Of two that are side by side, the one that is farther aside of the camera is behind. */
static bool is_behind(const Sight *sight, const Mover *a, const Mover *b)
{
    if (abs_float(a->z - b->z) >= a->half_length_m + b->half_length_m - 0.3f)
        return a->z > b->z;
    float z = (a->z + b->z) / 2;
    Vec3 between = sight_ground(sight, z, (a->side_m + b->side_m) / 2);
    float camera_side =
        z * (sight_ground(sight, z + 1, 0).x - sight_ground(sight, z, 0).x) - between.x;
    return (camera_side > 0) == (a->side_m < b->side_m);
}

static int add_mover(const Sight *sight, Mover *movers, int count, Mover mover)
{
    if (mover.z < -mover.half_length_m || mover.z > SIGHT_SEGMENTS * SEGMENT_M - SEGMENT_M)
        return count;
    int at = count;
    for (; at > 0 && is_behind(sight, &mover, &movers[at - 1]); at--)
        movers[at] = movers[at - 1];
    movers[at] = mover;
    return count + 1;
}

/* From far to near. */
static int gather_movers(const Sight *sight, const Race *race, const Pose *pose, float blend,
                         Mover *movers)
{
    Mover player = {CAMERA_BEHIND_M, pose->place.side_m, CAR_HALF_LENGTH_M, pose->yaw,
                    .kind = MOVER_PLAYER};
    int count = add_mover(sight, movers, 0, player);
    for (int i = 0; i < race->traffic.count; i++) {
        const Vehicle *vehicle = &race->traffic.vehicles[i];
        Place place = vehicle_place(vehicle, place_between(vehicle->before, vehicle->place, blend),
                                    &race->course);
        Mover mover = {along_gap(place.along, sight->camera),
                       place.side_m,
                       vehicle_half_length(vehicle),
                       0,
                       vehicle->kind,
                       vehicle->paint,
                       vehicle->braking};
        mover.yaw = (vehicle->place.side_m - vehicle->before.side_m) * 0.6f;
        bool fills_the_view = mover.z < 4 && abs_float(place.side_m - pose->camera_side_m) < 1.9f;
        if (!fills_the_view)
            count = add_mover(sight, movers, count, mover);
    }
    if (race_ghost(race) && race->lap > 0 && race->phase == RACE_RUNNING) {
        GhostPlace ghost = ghost_place(race_ghost(race), (float)race->lap_ticks - 1 + blend);
        Mover mover = {along_gap(race->lap_start, sight->camera) + ghost.along_m, ghost.side_m,
                       CAR_HALF_LENGTH_M, .kind = MOVER_GHOST};
        if (mover.z > 4)
            count = add_mover(sight, movers, count, mover);
    }
    return count;
}

static void draw_shadow(const Sight *sight, const Mover *mover)
{
    static const Point outline[] = {{-0.9f, -0.92f}, {0.9f, -0.92f},  {1.12f, -0.76f},
                                    {1.12f, 0.9f},   {0.8f, 1.03f},   {-0.8f, 1.03f},
                                    {-1.12f, 0.9f},  {-1.12f, -0.76f}};
    if (mover->kind == MOVER_GHOST || mover->z > 60 * sight->unit)
        return;
    float across = cosine(mover->yaw), ahead = sine(mover->yaw);
    Point corners[COUNT_OF(outline)];
    for (int i = 0; i < COUNT_OF(outline); i++) {
        float x = outline[i].x * CAR_HALF_WIDTH_M, z = outline[i].y * mover->half_length_m;
        corners[i] =
            (Point){mover->side_m + x * across + z * ahead, mover->z + z * across - x * ahead};
    }
    draw_patch(sight, corners, COUNT_OF(corners), 0x000010 | ALPHA_50);
}

static void draw_behind(const Sight *sight, const Race *race, float heading, float horizon)
{
    DrawList *list = sight->scene->list;
    const Node *last = &sight->nodes[NODE_LAST];
    if (sight_segment(sight, NODE_FIRST)->tunnel && last->left >= last->right) {
        gfx_rectangle(list, (Point){0, 0}, (Point){(float)list->width, (float)last->floor}, 0);
        return;
    }
    Occlusion occlusion = sight->occlusions[last->occlusion];
    if (sight_segment(sight, NODE_FIRST)->tunnel) {
        occlusion_add(&occlusion, list, (Point){-1, -9}, (Point){last->left, -9});
        occlusion_add(&occlusion, list, (Point){last->right, -9},
                      (Point){(float)list->width + 1, -9});
    }
    /* One skyline sinks, and then the next one rises. */
    Backdrop backdrop = {
        .landscape = race->land_share < 0.5f ? race->land_before : race->land,
        .risen = ease(abs_float(2 * race->land_share - 1)),
        .heading = heading,
        .unit = max_float(sight->unit, (float)list->width / 1000),
        .horizon = horizon,
        .base = horizon + 0.5f * sight->tilt * sight->scene->focal,
        .occlusion = &occlusion,
    };
    list->floor = last->floor;
    draw_backdrop(list, &sight->look, &backdrop);
}

static void draw_standing(const Sight *sight, const Race *race, const Mesh *car, float blend,
                          const Mover *movers, int count)
{
    const Mover *mover = movers, *end = movers + count;
    for (int node = NODE_LAST + LOT_MOST_SEGMENTS; node >= NODE_FIRST; node--) {
        if (node < NODE_LAST) {
            if (sight_segment(sight, node)->tunnel)
                draw_tunnel(sight, node);
            float z = sight->nodes[node].at.z;
            for (; mover != end && (mover->z - mover->half_length_m >= z || node == NODE_FIRST);
                 mover++) {
                if (mover->kind == MOVER_PLAYER)
                    draw_player(sight, race, mover, car, blend);
                else
                    draw_vehicle(sight, mover);
            }
            draw_portal(sight, node);
            draw_buildings(sight, node, false);
            draw_props(sight, node);
        }
        draw_buildings(sight, node, true);
    }
    for (int node = NODE_FIRST - 1; node >= 0; node--)
        draw_buildings(sight, node, false);
}

void race_draw(const Race *race, const Mesh *car, float blend, Scene *scene)
{
    DrawList *list = scene->list;
    Pose pose = pose_between(&race->pose_before, &race->pose, blend);
    Sight sight;
    sight.scene = scene;
    sight.course = &race->course;
    sight.unit = hud_unit(list);
    sight.nodes = gfx_borrow(list, NODE_COUNT * sizeof *sight.nodes);
    sight.occlusions = gfx_borrow(list, MOST_OCCLUSIONS * sizeof *sight.occlusions);
    if (!sight.nodes || !sight.occlusions)
        return;
    look_blend(&sight.look, race->land_before, race->land, race->land_share, hour_of(race));

    float horizon = (float)list->height / 2 - HORIZON_ABOVE_CENTRE * sight.unit;
    float impact = (float)max_int(race->car.crash_ticks - (CRASH_TICKS - 20), 0) / 6;
    /* On the panel only a hard knock shakes the whole picture; the verge shakes just the car. */
    float shake = ((sight_is_small(&sight) ? 0 : race->car.rough) + impact) * sight.unit * 1.4f;
    scene->view = transform_place(vec3(0, 0, 0), 0, 0, 0);
    scene->near = 0.5f;
    scene->focal = sight.unit * lerp(FOCAL_AT_REST, FOCAL_AT_SPEED,
                                     ease(pose.speed / race->handling.top_speed * 1.15f));
    scene->centre =
        (Point){(float)list->width / 2,
                horizon + shake * sine(((float)(race->clock % 64) + blend) * (TURN * 13 / 64))};
    sight_survey(&sight, pose.place.along, pose.camera_side_m);
    survey_buildings(&sight);

    Mover movers[MOST_MOVERS];
    int count = gather_movers(&sight, race, &pose, blend, movers);
    draw_behind(&sight, race, pose.heading, horizon);
    draw_ground(&sight);
    for (int node = NODE_LAST - 1; node >= NODE_FIRST; node--)
        draw_prop_patches(&sight, node);
    for (int i = 0; i < count; i++) {
        if (movers[i].kind == MOVER_PLAYER)
            draw_player_patches(&sight, race, &movers[i]);
        draw_shadow(&sight, &movers[i]);
    }
    draw_standing(&sight, race, car, blend, movers, count);
    list->floor = list->height;
}
