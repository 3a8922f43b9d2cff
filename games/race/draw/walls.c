/* Windows are ribbons along each floor with piers drawn across them, which takes floors plus bays
 * figures, not floors times bays. */
#include "race/draw/walls.h"

#include "base/random.h"

#define GABLE_M 4.5f

static const Color AWNINGS[4] = {0xF03860, 0x18C8B8, 0xFFB828, 0x9858F8};

typedef struct {
    Vec3 from, to; /* Its foot, left to right as seen from outside */
    int bays;
    Color light;
    uint32_t seed;
    float shown_from, shown_to; /* Shares of its length outside which it is hidden */
} Wall;

/* Part of a wall, between shares of its length and heights in metres. */
static void draw_panel(const Building *building, const Wall *wall, float from, float to,
                       float low_m, float high_m, Color color)
{
    from = max_float(from, wall->shown_from);
    to = min_float(to, wall->shown_to);
    if (from >= to)
        return;
    Scene *scene = building->road->scene;
    low_m *= building->rise;
    high_m *= building->rise;
    bool square_on = wall->from.z == wall->to.z;
    if (!square_on || scene->watch) {
        Vec3 a = vec3_lerp(wall->from, wall->to, from), b = vec3_lerp(wall->from, wall->to, to);
        Vec3 corners[4] = {{a.x, a.y + low_m, a.z},
                           {b.x, b.y + low_m, b.z},
                           {b.x, b.y + high_m, b.z},
                           {a.x, a.y + high_m, a.z}};
        if (!square_on) {
            scene_polygon(scene, corners, 4, color);
            return;
        }
        scene_report(scene, corners, 4);
    }
    float scale = building->node->scale, wide = BUILDING_WIDE_M * scale;
    Point foot = {scene->centre.x + wall->from.x * scale, scene->centre.y - wall->from.y * scale};
    if (foot.y - high_m * scale < (float)scene->list->floor && foot.y > low_m * scale)
        gfx_rectangle(scene->list, (Point){foot.x + from * wide, foot.y - high_m * scale},
                      (Point){foot.x + to * wide, foot.y - low_m * scale}, color);
}

static Color surface(const Building *building, Color light, Color own)
{
    return road_fogged(building->road, building->node, color_light(own, light));
}

static void draw_windows(const Building *building, const Wall *wall, Color color, float pixels)
{
    const RacePalette *palette = &building->road->palette;
    Color dark = surface(building, wall->light, building->architecture->glass);
    Color glow = building->lot.style & 16   ? 0xFFCC68
                 : building->lot.style & 32 ? 0xF0DCA0
                                            : 0x80C8E8;
    Color lit = color_mix(glow, palette->air.fog, building->node->fog / 2);
    float bay = 1 / (float)wall->bays;
    float share = building->architecture->piers[building->lot.style >> 3 & 1];
    float pier = share * bay / 2;
    bool piers = pixels * bay > 5 && (share > 0.1f || building->road->large);
    for (int floor = 1; floor < building->lot.floors; floor++) {
        uint32_t bits = hash_add(wall->seed, (uint32_t)floor);
        float low_m = (float)floor * FLOOR_M + 0.9f, high_m = low_m + 1.8f;
        float split = (float)(1 + bits % (uint32_t)(wall->bays - 1)) * bay;
        /* Rooms light up one by one as the dark comes on, and some never do. */
        Color first = (int)(bits >> 8 & 255) + 70 < palette->lamps ? lit : dark;
        Color second = (int)(bits >> 16 & 255) + 130 < palette->lamps ? lit : dark;
        draw_panel(building, wall, pier, first == second ? 1 - pier : split, low_m, high_m, first);
        if (first != second)
            draw_panel(building, wall, split, 1 - pier, low_m, high_m, second);
    }
    draw_panel(building, wall, pier, 1 - pier, 0.4f, 2.5f, palette->lamps > 100 ? lit : dark);
    for (int i = 1; i < wall->bays && piers; i++)
        draw_panel(building, wall, (float)i * bay - pier, (float)i * bay + pier, 0.3f,
                   building->height_m - PARAPET_M, color);
}

/* The share of a wall's length at which it crosses a column. */
static float share_at(const Scene *scene, const Wall *wall, float column)
{
    float aside = (column - scene->centre.x) / scene->focal;
    return (aside * wall->from.z - wall->from.x) /
           (wall->to.x - wall->from.x - aside * (wall->to.z - wall->from.z));
}

Point wall_top(const Building *building, Vec3 end, Vec3 other)
{
    const Scene *scene = building->road->scene;
    float share;
    if (end.z < scene->near)
        end = scene_near_crossing(scene, other, end, &share);
    end.y += building->height_m * building->rise;
    return scene_project(scene, end);
}

/* On a crest, fills the slit between a wall's straight foot and the ground. */
static void draw_footing(const Building *building, const Wall *wall, Color color)
{
    Scene *scene = building->road->scene;
    const RoadNode *near = building->node;
    float lift_m = building->feet[0].y - near->at.y;
    if (lift_m <= 0)
        return;
    if (wall->from.z == wall->to.z) {
        draw_panel(building, wall, 0, 1, -lift_m, 0, color);
        return;
    }
    bool away = wall->from.z < wall->to.z;
    Vec3 first = away ? wall->from : wall->to, last = away ? wall->to : wall->from, a = first;
    int floor = scene->list->floor;
    for (int i = 0; i < building->lot.length; i++) {
        Vec3 b = vec3_lerp(first, last, (float)(i + 1) / (float)building->lot.length);
        scene->list->floor = min_int(floor, near[i].floor);
        scene_polygon(scene, (Vec3[]){{a.x, near[i].at.y, a.z}, {b.x, near[i + 1].at.y, b.z}, b, a},
                      4, color);
        a = b;
    }
    scene->list->floor = floor;
}

/* The node, counted from the building's near end, past which a crest hides the foot of its side
 * walls; 0 if none does. */
static int crest_along(const Building *building)
{
    const RoadNode *near = building->node;
    int crest = building->lot.length - 1;
    while (crest > 0 && near[crest - 1].floor == near[crest].floor)
        crest--;
    float far_foot = scene_project(building->road->scene, building->feet[2]).y;
    return far_foot > (float)near[crest].floor + 0.5f ? crest : 0;
}

static Color wall_color(const Building *building, const Wall *wall)
{
    return surface(building, wall->light, building->architecture->walls[building->lot.style % 8]);
}

/* `pixels` is the whole wall's width in the picture. */
static void draw_facade(const Building *building, const Wall *wall, float pixels)
{
    Color own = building->architecture->walls[building->lot.style % 8];
    Color color = wall_color(building, wall);
    draw_panel(building, wall, 0, 1, 0, building->height_m, color);
    if (pixels < 8)
        return;
    draw_windows(building, wall, color, pixels);
    if (pixels < 16)
        return;
    Color awning = AWNINGS[building->lot.style >> 6];
    Color awning_light = color_mix(wall->light, 0xFFFFFF, building->road->palette.lamps);
    draw_panel(building, wall, 0, 1, 2.7f, 3.5f, surface(building, awning_light, awning));
    draw_panel(building, wall, 0, 1, building->height_m - 0.7f, building->height_m,
               surface(building, wall->light, color_mix(own, 0xFFFFFF, 130)));
}

void draw_wall(const Building *building, int corner, int bays, Color shade)
{
    const RoadProjection *road = building->road;
    const Scene *scene = road->scene;
    Vec3 from = building->feet[corner], to = building->feet[(corner + 1) % 4];
    if (!faces_camera(from, to))
        return;
    Point left = wall_top(building, from, to), right = wall_top(building, to, from);
    float top = min_float(left.y, right.y), pixels = right.x - left.x;
    if (!road_clip(road, building->node, left.x, right.x, top))
        return;
    Wall wall = {from,
                 to,
                 bays,
                 color_light(road->palette.air.light, shade),
                 building->lot.style * 4U + (uint32_t)corner,
                 0,
                 1};
    if (scene->watch) { /* It is shown the whole wall, to judge the trimming. */
        int floor = scene->list->floor;
        scene->list->floor = 0;
        draw_panel(building, &wall, 0, 1, 0, building->height_m, 0);
        scene->list->floor = floor;
    }
    float first = left.x, last = right.x;
    occlusion_trim(&road->occlusions[building->node->occlusion], scene->list, top, &first, &last);
    if (first >= last)
        return;
    wall.shown_from = first > left.x ? share_at(scene, &wall, first - 1) : 0;
    wall.shown_to = last < right.x ? share_at(scene, &wall, last + 1) : 1;

    draw_footing(building, &wall, wall_color(building, &wall));

    int crest = from.z == to.z ? 0 : crest_along(building);
    if (crest) {
        float share = (float)crest / (float)building->lot.length;
        Wall beyond = wall;
        if (from.z < to.z) {
            beyond.shown_from = max_float(wall.shown_from, share);
            wall.shown_to = min_float(wall.shown_to, share);
        } else {
            beyond.shown_to = min_float(wall.shown_to, 1 - share);
            wall.shown_from = max_float(wall.shown_from, 1 - share);
        }
        int floor = scene->list->floor;
        scene->list->floor = min_int(floor, building->node[crest].floor);
        draw_facade(building, &beyond, pixels);
        scene->list->floor = floor;
    }
    draw_facade(building, &wall, pixels);
}

void draw_roof(const Building *building)
{
    const Vec3 *feet = building->feet;
    Scene *scene = building->road->scene;
    if (!building->architecture->gabled &&
        min_float(feet[0].y, feet[3].y) + building->height_m * building->rise > 2)
        return;
    if (!road_clip(building->road, building->node, 0, 1e9f, 0))
        return;
    Color light = building->road->palette.air.light;
    Color color = surface(building, light, building->architecture->roof);
    Vec3 eaves[4];
    for (int i = 0; i < 4; i++)
        eaves[i] = vec3(feet[i].x, feet[i].y + building->height_m * building->rise, feet[i].z);
    if (!building->architecture->gabled) {
        scene_face(scene, eaves, 4, color);
        return;
    }
    Vec3 up = {0, GABLE_M * building->rise, 0};
    Vec3 near = vec3_add(vec3_lerp(eaves[0], eaves[1], 0.5f), up);
    Vec3 far = vec3_add(vec3_lerp(eaves[2], eaves[3], 0.5f), up);
    scene_face(scene, (Vec3[]){eaves[3], eaves[0], near, far}, 4, color);
    scene_face(scene, (Vec3[]){eaves[1], eaves[2], far, near}, 4, color);
    scene_face(scene, (Vec3[]){eaves[0], eaves[1], near}, 3, color);
    Vec3 middle = vec3_lerp(vec3_lerp(eaves[0], eaves[1], 0.5f), near, 0.7f);
    Vec3 gable[3] = {vec3_lerp(eaves[0], eaves[1], 0.15f), vec3_lerp(eaves[0], eaves[1], 0.85f),
                     middle};
    scene_face(scene, gable, 3, surface(building, light, 0xC89058));
}
