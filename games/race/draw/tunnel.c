#include "race/draw/tunnel.h"

#include "race/draw/props.h"

#define CEILING_HALF_M 5.4f
#define FRAME_HALF_M 11.0f
#define FRAME_HIGH_M 10.0f

/* From the foot of the left wall, over, to the foot of the right. */
static const Point RING[] = {{-TUNNEL_HALF_M, 0},
                             {-TUNNEL_HALF_M, TUNNEL_WALL_M},
                             {-CEILING_HALF_M, TUNNEL_HIGH_M},
                             {CEILING_HALF_M, TUNNEL_HIGH_M},
                             {TUNNEL_HALF_M, TUNNEL_WALL_M},
                             {TUNNEL_HALF_M, 0}};
static const Color FACES[COUNT_OF(RING) - 1] = {0xC08858, 0x785048, 0x483440, 0x684440, 0xA87048};

/* The band between two points of the ring, over part of a segment's length. */
static void draw_band(const RoadProjection *road, const RoadNode *node, Point a, Point b,
                      float length, Color color)
{
    Vec3 near = node->at, far = length < 1 ? vec3_lerp(near, node[1].at, length) : node[1].at;
    Vec3 corners[4] = {{near.x + a.x, near.y + a.y, near.z},
                       {far.x + a.x, far.y + a.y, far.z},
                       {far.x + b.x, far.y + b.y, far.z},
                       {near.x + b.x, near.y + b.y, near.z}};
    scene_face(road->scene, corners, 4, color);
}

static void draw_upright(const RoadProjection *road, const RoadNode *node, const Point *outline,
                         int count, float mirror, Color color)
{
    float risen = road_growth(node->at.z);
    Vec3 corners[8];
    for (int i = 0; i < count; i++) {
        float above_m = max_float(outline[i].y - FRAME_HIGH_M, 0);
        corners[i] = vec3(node->at.x + mirror * outline[i].x,
                          node->at.y + outline[i].y - above_m * (1 - risen), node->at.z);
    }
    scene_polygon(road->scene, corners, count, color);
}

void draw_portal(const RoadProjection *road, int index)
{
    const RoadNode *node = &road->nodes[index];
    if (!road_segment(road, index)->tunnel || road_segment(road, index - 1)->tunnel ||
        node->scale == 0)
        return;
    road->scene->list->floor = node->floor;
    static const Point flank[] = {
        {FRAME_HALF_M, 0}, {FRAME_HALF_M, FRAME_HIGH_M}, {24, 34}, {58, 27}, {104, 12}, {150, 0}};
    static const Point shoulder[] = {{40, 0}, {58, 27}, {104, 12}, {150, 0}};
    static const Point crown[] = {
        {0, FRAME_HIGH_M}, {0, 42}, {24, 34}, {FRAME_HALF_M, FRAME_HIGH_M}};
    static const Point pier[] = {{TUNNEL_HALF_M, 0},
                                 {TUNNEL_HALF_M, FRAME_HIGH_M},
                                 {FRAME_HALF_M, FRAME_HIGH_M},
                                 {FRAME_HALF_M, 0}};
    static const Point haunch[] = {{TUNNEL_HALF_M, TUNNEL_WALL_M},
                                   {CEILING_HALF_M, TUNNEL_HIGH_M},
                                   {TUNNEL_HALF_M, TUNNEL_HIGH_M}};
    static const Point lintel[] = {{0, TUNNEL_HIGH_M},
                                   {0, FRAME_HIGH_M},
                                   {TUNNEL_HALF_M, FRAME_HIGH_M},
                                   {TUNNEL_HALF_M, TUNNEL_HIGH_M}};
    static const Point coping[] = {
        {0, 9.2f}, {0, FRAME_HIGH_M}, {FRAME_HALF_M, FRAME_HIGH_M}, {FRAME_HALF_M, 9.2f}};
    const Color *inks = road->palette.inks;
    Color lit = road_fogged(road, node, inks[INK_HILL]);
    Color shade = road_fogged(road, node, inks[INK_HILL_SHADE]);
    Color between = color_mix(lit, shade, 128);
    Color concrete = road_fogged(road, node, inks[INK_STONE_LIGHT]);
    for (int side = 0; side < 2; side++) {
        float mirror = side ? 1 : -1;
        draw_upright(road, node, flank, COUNT_OF(flank), mirror, side ? shade : between);
        draw_upright(road, node, shoulder, COUNT_OF(shoulder), mirror, side ? between : lit);
        draw_upright(road, node, crown, COUNT_OF(crown), mirror, side ? between : lit);
        draw_upright(road, node, pier, COUNT_OF(pier), mirror, concrete);
        draw_upright(road, node, haunch, COUNT_OF(haunch), mirror, concrete);
        draw_upright(road, node, lintel, COUNT_OF(lintel), mirror, concrete);
        draw_upright(road, node, coping, COUNT_OF(coping), mirror,
                     road_fogged(road, node, inks[INK_KERB]));
        for (int i = 0; i < 4; i++) {
            float y = 0.3f + 1.2f * (float)i, x = TUNNEL_HALF_M;
            Point hazard[4] = {{x, y}, {x, y + 0.6f}, {x + 1, y + 1.2f}, {x + 1, y + 0.6f}};
            draw_upright(road, node, hazard, 4, mirror, road_fogged(road, node, inks[INK_BLACK]));
        }
    }
    static const Point growth[] = {{-47, 27}, {-21, 24}, {6, 29},  {31, 22}, {66, 16},
                                   {-33, 12}, {-8, 14},  {15, 12}, {44, 8},  {-72, 9}};
    RacePropKind kind = landscape_get(road_segment(road, index)->landscape)->roadside.hillside;
    for (int i = 0; i < COUNT_OF(growth); i++)
        draw_raised_prop(road, node, i % 4 == 3 ? PROP_ROCK : kind, growth[i].x,
                         growth[i].y * road_growth(node->at.z));
}

void draw_tunnel(const RoadProjection *road, int index)
{
    const RoadNode *node = &road->nodes[index];
    if (!road_clip(road, node, 0, 1e9f, -1))
        return;
    if (index == NODE_LAST - 1)
        draw_upright(road, node + 1, RING, COUNT_OF(RING), 1, TUNNEL_DARK);

    uint32_t number = road_along(road, index) / ALONG_SEGMENT;
    bool detailed = node->scale == 0 || node->scale > 2;
    for (int i = 0; i < COUNT_OF(FACES); i++) {
        Color color = tunnel_shade(node, FACES[i]);
        draw_band(road, node, RING[i], RING[i + 1], 1, color);
        if (number % 4 == 0 && detailed)
            draw_band(road, node, RING[i], RING[i + 1], 0.2f, color_dim(color, 176));
    }
    if (detailed) {
        Color stripe = tunnel_shade(node, 0x28B8C0);
        draw_band(road, node, (Point){-TUNNEL_HALF_M, 1.3f}, (Point){-TUNNEL_HALF_M, 1.7f}, 1,
                  stripe);
        draw_band(road, node, (Point){TUNNEL_HALF_M, 1.7f}, (Point){TUNNEL_HALF_M, 1.3f}, 1,
                  stripe);
    }
    for (int side = -1; side <= 1 && number % 2; side += 2) {
        float x = (float)side * 3.6f;
        draw_band(road, node, (Point){x - 0.4f, TUNNEL_HIGH_M}, (Point){x + 0.4f, TUNNEL_HIGH_M},
                  0.8f, color_mix(0xFFF4C8, 0xD87830, node->fog));
    }
}
