#include "race/draw/props.h"

#include "race/car.h"
#include "race/draw/ground.h"
#include "race/draw/prop_art.h"

#define DECALS_WITHIN_M 45.0f /* On the panel, where a farther one is thinner than a row */

static void draw_flat(const RoadProjection *road, const RoadNode *node, const FlatProp *drawing,
                      float side_m, float size, bool mirrored)
{
    size *= road_growth(node->at.z);
    FlatPlace place = {{node->at.x + side_m, node->at.y, node->at.z},
                       {mirrored ? -size : size, 0, 0},
                       {0, size, 0}};
    Point foot = road->scene->centre;
    foot.x += place.origin.x * node->scale;
    foot.y -= place.origin.y * node->scale;
    float unit = drawing->unit_m * size * node->scale;
    float half = (float)drawing->half_width * unit, height = (float)drawing->top * unit;
    if (height < 2 || !road_clip(road, node, foot.x - half, foot.x + half, foot.y - height))
        return;
    FlatColors colors = {road->palette.inks, road->palette.air.fog, node->fog, INK_LAMP};
    flat_prop_draw(road->scene, drawing, &place, &colors);
}

static void draw_prop(const RoadProjection *road, const RoadNode *node, const Segment *segment,
                      int side, Prop prop)
{
    const PropArt *art = &prop_art[prop.kind];
    float side_m = course_prop_side(road->course, segment, side, prop), size = prop_scale(prop);
    /* One that the car has passed would hide it from the camera. */
    if (node->at.z < CAMERA_BEHIND_M - CAR_HALF_LENGTH_M &&
        abs_float(node->at.x + side_m) <
            (float)art->drawing.half_width * art->drawing.unit_m * size + CAR_HALF_WIDTH_M)
        return;
    draw_flat(road, node, &art->drawing, side_m, size, art->faces_road && side);
}

void draw_raised_prop(const RoadProjection *road, const RoadNode *node, RacePropKind kind,
                      float side_m, float above_m)
{
    RoadNode raised = *node;
    raised.at.y += above_m;
    raised.left = 0;
    raised.right = (int16_t)road->scene->list->width;
    draw_flat(road, &raised, &prop_art[kind].drawing, side_m, 0.9f, false);
}

void draw_props(const RoadProjection *road, int index)
{
    const RoadNode *node = &road->nodes[index];
    const Segment *segment = road_segment(road, index);
    if (node->scale == 0)
        return;
    for (int side = 0; side < 2; side++) {
        const Verge *verge = &segment->verges[side];
        if (verge->far.kind)
            draw_prop(road, node, segment, side, verge->far);
        if (verge->near.kind)
            draw_prop(road, node, segment, side, verge->near);
    }
    if (segment->mark && !segment->tunnel)
        draw_flat(road, node, &mark_art[segment->mark],
                  course_way(road->course, 0, segment->spread_m), 1, false);
}

static void draw_chequers(const RoadProjection *road, const RoadNode *node)
{
    enum { SQUARES = 12 };
    float wide = 2 * ROAD_HALF_M / SQUARES;
    for (int i = 0; i < 2 * SQUARES; i++) {
        int row = i / SQUARES, column = i % SQUARES;
        float x = (float)column * wide - ROAD_HALF_M, z = node->at.z + (float)row * 1.6f;
        Point corners[4] = {{x, z}, {x + wide, z}, {x + wide, z + 1.6f}, {x, z + 1.6f}};
        draw_decal(road, corners, 4,
                   road->palette.inks[(row + column) % 2 ? INK_WHITE : INK_BLACK]);
    }
}

void draw_prop_decals(const RoadProjection *road, int index)
{
    const RoadNode *node = &road->nodes[index];
    const Segment *segment = road_segment(road, index);
    if (node->at.z > DECALS_WITHIN_M * min_float(road->unit, 4) || node->left >= node->right)
        return;
    if (segment->mark == MARK_START || segment->mark == MARK_GOAL)
        draw_chequers(road, node);
    for (int side = 0; side < 2; side++) {
        Prop prop = segment->verges[side].near;
        float side_m = course_prop_side(road->course, segment, side, prop);
        float radius_m = prop_art[prop.kind].shadow_m * prop_scale(prop);
        if (prop.kind == PROP_LAMP && road->palette.lamps > 200)
            draw_oval_decal(road, (Point){side_m + (side ? -3.0f : 3.0f), node->at.z},
                            (Point){3.6f, 4.5f}, 0xFFD890 | ALPHA_25);
        else if (radius_m > 0)
            draw_oval_decal(road, (Point){side_m + radius_m / 4, node->at.z},
                            (Point){radius_m, radius_m * 0.8f}, 0x000818 | ALPHA_25);
    }
}
