#include "race/draw/props.h"

#include "race/car.h"
#include "race/draw/ground.h"
#include "race/draw/prop_art.h"

#define DETAIL_FROM_PIXELS 22.0f
#define DECALS_WITHIN_M 45.0f /* On the panel, where a farther one is thinner than a row */

static void report_piece(const Scene *scene, const Piece *piece, Vec3 foot, Point unit_m)
{
    Vec3 seen[8];
    int count = piece->count == 2 ? 4 : piece->count;
    for (int i = 0; i < count; i++) {
        const int8_t *x = piece->corners[piece->count == 2 ? (i + 1) / 2 % 2 : i];
        const int8_t *y = piece->corners[piece->count == 2 ? i / 2 : i];
        seen[i] = vec3(foot.x + (float)x[0] * unit_m.x, foot.y + (float)y[1] * unit_m.y, foot.z);
    }
    scene_report(scene, seen, count);
}

static void draw_cutout(const RoadProjection *road, const RoadNode *node, const Cutout *cutout,
                        float side_m, float size, bool mirrored)
{
    const Scene *scene = road->scene;
    float unit_m = cutout->unit_m * size * road_growth(node->at.z);
    float up = unit_m * node->scale, across = mirrored ? -up : up;
    Point foot = {scene->centre.x + (node->at.x + side_m) * node->scale,
                  scene->centre.y - node->at.y * node->scale};
    float half = (float)cutout->half_width * up, height = (float)cutout->height * up;
    if (height < 2 || !road_clip(road, node, foot.x - half, foot.x + half, foot.y - height))
        return;
    unsigned shown = 1U << SHOWN_ALWAYS |
                     1U << (height >= DETAIL_FROM_PIXELS ? SHOWN_LARGE : SHOWN_SMALL) |
                     (road->palette.lamps > 128 ? 1U << SHOWN_LIT : 0);
    for (const Piece *piece = cutout->pieces; piece != cutout->pieces + cutout->count; piece++) {
        if (!(shown >> piece->shown & 1))
            continue;
        Color color = road->palette.inks[piece->ink];
        if (piece->shown == SHOWN_LIT)
            color |= ALPHA_25;
        else if (piece->ink != INK_LAMP)
            color = road_fogged(road, node, color);
        if (scene->watch)
            report_piece(scene, piece, vec3(node->at.x + side_m, node->at.y, node->at.z),
                         (Point){mirrored ? -unit_m : unit_m, unit_m});
        const int8_t(*at)[2] = piece->corners;
        if (piece->count == 2) {
            gfx_rectangle(
                scene->list,
                (Point){foot.x + (float)at[mirrored][0] * across, foot.y - (float)at[1][1] * up},
                (Point){foot.x + (float)at[!mirrored][0] * across, foot.y - (float)at[0][1] * up},
                color);
            continue;
        }
        Point corners[8];
        for (int i = 0; i < piece->count; i++)
            corners[i] = (Point){foot.x + (float)at[i][0] * across, foot.y - (float)at[i][1] * up};
        gfx_polygon(scene->list, corners, piece->count, color);
    }
}

static void draw_prop(const RoadProjection *road, const RoadNode *node, const Segment *segment,
                      int side, Prop prop)
{
    const Cutout *cutout = &prop_cutouts[prop.kind];
    float side_m = course_prop_side(road->course, segment, side, prop), size = prop_scale(prop);
    /* One that the car has passed would hide it from the camera. */
    if (node->at.z < CAMERA_BEHIND_M - CAR_HALF_LENGTH_M &&
        abs_float(node->at.x + side_m) <
            (float)cutout->half_width * cutout->unit_m * size + CAR_HALF_WIDTH_M)
        return;
    draw_cutout(road, node, cutout, side_m, size, cutout->faces_road && side);
}

void draw_raised_prop(const RoadProjection *road, const RoadNode *node, RacePropKind kind,
                      float side_m, float above_m)
{
    RoadNode raised = *node;
    raised.at.y += above_m;
    raised.left = 0;
    raised.right = (int16_t)road->scene->list->width;
    draw_cutout(road, &raised, &prop_cutouts[kind], side_m, 0.9f, false);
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
        draw_cutout(road, node, &mark_cutouts[segment->mark],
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
        float radius_m = prop_cutouts[prop.kind].shadow_m * prop_scale(prop);
        if (prop.kind == PROP_LAMP && road->palette.lamps > 200)
            draw_oval_decal(road, (Point){side_m + (side ? -3.0f : 3.0f), node->at.z},
                            (Point){3.6f, 4.5f}, 0xFFD890 | ALPHA_25);
        else if (radius_m > 0)
            draw_oval_decal(road, (Point){side_m + radius_m / 4, node->at.z},
                            (Point){radius_m, radius_m * 0.8f}, 0x000818 | ALPHA_25);
    }
}
