#include "race/draw/buildings.h"

#include "base/shorthand.h"
#include "race/draw/walls.h"

/* A wall's foot is straight. Where the ground bulges above it, the building stands on the bulge. */
static float bulge(const RoadNode *near, int length)
{
    float most = 0;
    for (int i = 1; i < length; i++)
        most = max_float(most, near[i].at.y -
                                   lerp(near->at.y, near[length].at.y, (float)i / (float)length));
    return most > 0.002f ? most : 0;
}

/* Returns false if the building that starts at the node is not in view. */
static bool place_building(Building *building, const RoadProjection *road, int first, int side)
{
    const Segment *segment = road_segment(road, first);
    BuildingLot lot = segment->verges[side].lot;
    const RoadNode *near = &road->nodes[first], *far = near + lot.length;
    building->road = road;
    building->node = near;
    building->architecture = &landscape_get(segment->landscape)->buildings;
    building->lot = lot;
    building->rise = road_growth(near->at.z);
    building->height_m = (float)lot.floors * FLOOR_M + PARAPET_M;
    float left_m = side ? (float)lot.out_m : -(float)lot.out_m - BUILDING_WIDE_M;
    float lift = bulge(near, lot.length);
    for (int i = 0; i < 4; i++) {
        Vec3 at = i < 2 ? near->at : far->at;
        building->feet[i] = vec3(at.x + left_m + (i % 3 ? BUILDING_WIDE_M : 0), at.y + lift, at.z);
    }
    return far->scale > 0 && building->rise > 0;
}

static void add_occlusion(const Building *building, Occlusion *occlusion)
{
    const Vec3 *feet = building->feet;
    bool front = building->node->scale > 0;
    Point corners[4] = {wall_top(building, feet[3], feet[0]), wall_top(building, feet[0], feet[3]),
                        wall_top(building, feet[1], feet[2]), wall_top(building, feet[2], feet[1])};
    for (int i = 0; i < 3; i++)
        if (corners[i].x < corners[i + 1].x && (front || i != 1))
            occlusion_add(occlusion, building->road->scene->list, corners[i], corners[i + 1]);
}

void buildings_occlude(RoadProjection *road)
{
    int16_t latest = 0;
    occlusion_clear(&road->occlusions[0]);
    for (int index = 0; index < NODE_COUNT; index++) {
        const Segment *before = road_segment(road, index - 1);
        bool copied = false;
        for (int side = 0; side < 2 && index <= NODE_LAST; side++) {
            BuildingLot lot = before->verges[side].lot;
            Building building;
            if (lot.index + 1 != lot.length || index < lot.length ||
                latest + !copied >= MOST_OCCLUSIONS ||
                !place_building(&building, road, index - lot.length, side) ||
                building.node->left > 0 || building.node->right < road->scene->list->width)
                continue;
            if (!copied) {
                road->occlusions[latest + 1] = road->occlusions[latest];
                latest++;
                copied = true;
            }
            add_occlusion(&building, &road->occlusions[latest]);
        }
        road->nodes[index].occlusion = latest;
    }
}

static void draw_building(const RoadProjection *road, int first, int side, bool far_end)
{
    Building building;
    const Vec3 *feet = building.feet;
    if (!place_building(&building, road, first, side) ||
        far_end != (side ? faces_camera(feet[3], feet[0]) : faces_camera(feet[1], feet[2])))
        return;
    draw_wall(&building, 3, building.lot.length + 1, 0xD8D8E8);
    draw_wall(&building, 1, building.lot.length + 1, 0xA0A4C8);
    if (building.node->scale > 0)
        draw_wall(&building, 0, 4, 0xFFFFFF);
    draw_roof(&building);
}

void draw_buildings(const RoadProjection *road, int index, bool far_end)
{
    const Segment *segment = road_segment(road, index - far_end);
    /* In a bend, the inner side hides the outer. */
    int inner = road->nodes[index].at.x > 0 ? 0 : 1;
    for (int i = 0; i < 2; i++) {
        int side = i ? inner : !inner;
        BuildingLot lot = segment->verges[side].lot;
        if (lot.length && lot.index == (far_end ? lot.length - 1 : 0))
            draw_building(road, far_end ? index - lot.length : index, side, far_end);
    }
}
