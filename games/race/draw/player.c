#include "race/draw/player.h"

#include "base/random.h"
#include "race/draw/ground.h"

#define REAR_AXLE_M 1.35f
#define TRACK_HALF_M 0.78f

static const TrailSpot *trail_spot(const Race *race, const RacePlayer *player, uint32_t age)
{
    return &player->trail[(race->clock - age) % RACE_TRAIL];
}

static bool in_tunnel(const RoadProjection *road, const PlacedVehicle *placed)
{
    return road_segment(road, road_node_at(road, placed->z))->tunnel;
}

/* Three ovals, one inside the other. */
static void draw_headlights(const RoadProjection *road, const PlacedVehicle *placed)
{
    static const Point sizes[] = {{4.4f, 13}, {3.1f, 8.5f}, {1.9f, 5}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        float ahead_m = CAR_HALF_LENGTH_M + sizes[i].y;
        draw_oval_decal(road,
                        (Point){placed->side_m + ahead_m * placed->yaw / 2, placed->z + ahead_m},
                        sizes[i], 0xA8B0C0 | ALPHA_25);
    }
}

static void draw_skid_marks(const RoadProjection *road, const Race *race, const RacePlayer *player,
                            const PlacedVehicle *placed)
{
    Point from = {placed->side_m - REAR_AXLE_M * placed->yaw, placed->z - REAR_AXLE_M};
    /* Always the even ticks, or a short mark would blink. */
    for (uint32_t age = 2 - race->clock % 2; age < RACE_TRAIL && age < race->clock && from.y > 2;
         age += 2) {
        const TrailSpot *spot = trail_spot(race, player, age);
        Point to = {spot->place.side_m - REAR_AXLE_M * placed->yaw,
                    along_gap(spot->place.along, road->camera) - REAR_AXLE_M};
        for (int side = -1; side <= 1 && (spot->skid > 40 || spot->rough > 40); side += 2) {
            float left = (float)side * TRACK_HALF_M - 0.14f, right = left + 0.28f;
            Point corners[4] = {{to.x + left, to.y},
                                {to.x + right, to.y},
                                {from.x + right, from.y},
                                {from.x + left, from.y}};
            draw_decal(road, corners, 4, 0x080810 | ALPHA_50);
        }
        from = to;
    }
}

void draw_player_decals(const RoadProjection *road, const Race *race, const RacePlayer *player,
                        const PlacedVehicle *placed)
{
    if (player->driver.car.crash_ticks)
        return;
    if (road->palette.night > 128 && !in_tunnel(road, placed))
        draw_headlights(road, placed);
    draw_skid_marks(road, race, player, placed);
}

/* A ball that is no surface: smoke, dust or fire. */
static void draw_puff(const Scene *scene, Vec3 seen, float radius_m, Color color)
{
    if (seen.z < 1.5f)
        return;
    float radius = radius_m * scene->focal / seen.z;
    gfx_ellipse(scene->list, scene_project(scene, seen), radius, radius * 0.85f, color);
}

/* Puffs leave the rear wheels and are dragged along, or at speed none would stay in the picture. */
static void draw_smoke(const RoadProjection *road, const Race *race, const RacePlayer *player,
                       const Transform *place, float blend)
{
    enum { EVERY = 4, LIFE = 16 };
    for (uint32_t age = race->clock % EVERY; age < LIFE && age < race->clock; age += EVERY) {
        const TrailSpot *spot = trail_spot(race, player, age);
        float strength = (float)max_int(spot->skid, spot->rough) / 255;
        if (strength < 0.15f)
            continue;
        float life = ((float)age + blend) / LIFE;
        Color own = spot->rough ? color_mix(road->palette.inks[INK_GROUND],
                                            road->palette.inks[INK_BARK_LIGHT], 150)
                                : road->palette.inks[INK_WHITE];
        for (int side = -1; side <= 1; side += 2) {
            uint32_t bits = hash_add(race->clock - age, (uint32_t)side);
            float scatter = (float)(bits & 255) / 255;
            Vec3 at = {(float)side * (TRACK_HALF_M + 0.1f + life * scatter * 0.8f),
                       0.12f + life * (0.3f + scatter * 0.4f), -1.9f - 1.5f * life};
            float radius_m =
                (0.15f + 0.3f * life) * (0.5f + 0.5f * strength) * min_float(4 - 4 * life, 1);
            draw_puff(road->scene, transform_point(place, at), radius_m,
                      own | (life < 0.5f ? ALPHA_50 : ALPHA_25));
        }
    }
}

static void draw_sparks(const RoadProjection *road, const Race *race, const RacePlayer *player,
                        const Transform *place)
{
    Random random = {race->clock};
    float side = (float)player->driver.car.scrape;
    for (int i = 0; i < 9; i++) {
        Vec3 from = {side * CAR_HALF_WIDTH_M, 0.4f, random_float(&random, -2.2f, 0.5f)};
        Vec3 flight = {side * random_float(&random, -0.2f, 0.7f), 0, -1};
        flight.y = random_float(&random, -0.3f, 0.8f);
        Vec3 to = vec3_add(from, flight);
        scene_line(road->scene, transform_point(place, vec3_lerp(from, to, 0.4f)),
                   transform_point(place, to), road->unit, i % 2 ? 0xFFF0A0 : 0xFFA030);
    }
}

/* `time` runs from 0 to 1 over the crash. */
static void draw_wreckage(const RoadProjection *road, Vec3 origin, float time)
{
    Random random = {1};
    for (int i = 0; i < 22; i++) {
        Vec3 flight = {random_float(&random, -9, 9), 0, 0};
        flight.y = random_float(&random, 4, 13);
        flight.z = random_float(&random, -2, 9);
        Vec3 at = vec3_add(origin, vec3_scale(flight, time));
        at.y += 0.6f - 17 * time * time;
        if (i < 7 && time < 0.3f) {
            Vec3 cloud = vec3_add(
                origin, vec3(flight.x * (0.08f + time * 0.6f), 0.5f + flight.y * time * 0.5f, 2));
            draw_puff(road->scene, cloud, 0.9f * sine(time * (TURN / 0.6f)) + 0.1f,
                      time < 0.17f
                          ? color_mix(i % 2 ? 0xFFF8A0 : 0xFFB030, 0xFF5820, (int)(time * 1100))
                          : road->palette.inks[INK_STONE] | ALPHA_50);
        } else if (at.y > origin.y) {
            float spin = time * 40 + (float)i;
            Vec3 arm = {0.16f * cosine(spin), 0.16f * sine(spin), 0};
            scene_line(road->scene, vec3_sub(at, arm), vec3_add(at, arm), 2.5f * road->unit,
                       road->palette.inks[i % 3 ? INK_RED : INK_WHITE]);
        }
    }
}

/* One roll and one spin through the air, and two bounces. */
static Transform tumbling(float time, float side)
{
    float flight = min_float(time / 0.62f, 1), after = max_float(time - 0.62f, 0) / 0.38f;
    float height = 7 * flight * (1 - flight) + 0.5f * abs_float(sine(after * TURN)) * (1 - after);
    float turned = TURN * side * flight * (2 - flight);
    Transform spun = transform_place(vec3(0, 0.6f + height, 3 * height / 2), turned, 0, turned);
    spun.origin = transform_point(&spun, vec3(0, -0.6f, 0));
    return spun;
}

void draw_player(const RoadProjection *road, const Race *race, const RacePlayer *player,
                 const PlacedVehicle *placed, const Mesh *mesh, float blend)
{
    const Car *car = &player->driver.car;
    Scene *scene = road->scene;
    scene->list->floor = scene->list->height;
    Vec3 origin = road_point(road, placed->z, placed->side_m);
    float slope = course_slope(road->course, along_plus(road->camera, placed->z + 1.5f));
    float jolt = car->rough * ((float)(hash_scatter(race->clock / 2) & 255) / 255 - 0.5f);
    Transform place =
        transform_place(vec3(origin.x, origin.y + abs_float(jolt) * 0.2f, origin.z), placed->yaw,
                        slope - road->tilt, jolt * 0.06f - placed->yaw * 0.1f);
    Transform body = place;
    if (car->crash_ticks) {
        float time = ((float)(CRASH_TICKS - car->crash_ticks) + blend) / CRASH_TICKS;
        Transform spun = tumbling(time, player->tally.crashes % 2 ? 1 : -1);
        body = transform_chain(&place, &spun);
        draw_wreckage(road, origin, time);
    }
    bool tunnel = in_tunnel(road, placed);
    MeshLighting lighting = {{-0.25f, 0.93f, 0.27f},
                             tunnel ? TUNNEL_LIGHT
                                    : color_mix(road->palette.air.light, 0xFFFFFF, 96),
                             car->braking                          ? LAMPS_BRIGHT
                             : tunnel || road->palette.lamps > 128 ? LAMPS_ON
                                                                   : LAMPS_OFF};
    scene_mesh(scene, mesh, &body, &lighting);
    draw_smoke(road, race, player, &place, blend);
    if (car->scrape)
        draw_sparks(road, race, player, &place);
}
