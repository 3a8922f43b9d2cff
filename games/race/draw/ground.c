#include "race/draw/ground.h"

#define STRIPE_M 0.025f /* A stripe's unit */
#define LINE_HALF_M 0.11f
#define VERGE_M 11.0f
#define SHORE_M 27.0f
#define KERB_OUT_M (ROAD_HALF_M + KERB_M)

typedef struct {
    Color sea, surf, ground, verge, kerb, road, line;
    bool dashed;
} Paints;

typedef struct {
    Stripe stripes[GFX_MAX_STRIPES];
    int count;
} Stripes;

static void stripe(Stripes *stripes, float until_m, Color color)
{
    stripes->stripes[stripes->count++] = (Stripe){(int16_t)(until_m * (1 / STRIPE_M)), color};
}

/* Bands that are thinner than a row would flicker, so they merge into one colour. */
static Paints paints_of(const RoadProjection *road, int index, float rows)
{
    const RoadNode *node = &road->nodes[index];
    const Color *inks = road->palette.inks;
    uint32_t number = road_along(road, index) / ALONG_SEGMENT;
    int band = rows < 0.5f ? 128 : number & 2 ? 256 : 0;
    int kerb = rows < 0.7f ? 128 : number & 1 ? 256 : 0;
    /* On the panel, bands across the road would mean sending most of the picture's lower half. */
    int road_band = road->large ? band : 128;
    Paints paints;
    paints.dashed = number & 1 || rows < 0.7f;
    if (road_segment(road, index)->tunnel) {
        paints.road = tunnel_shade(node, color_mix(0x585058, 0x504850, road_band));
        paints.kerb = tunnel_shade(node, color_mix(0xE8B830, 0x302830, kerb));
        paints.line = tunnel_shade(node, 0xF8E8C8);
        paints.sea = paints.surf = paints.ground = road_fogged(road, node, inks[INK_GROUND]);
        paints.verge = tunnel_shade(node, 0x786860);
        return paints;
    }
    paints.sea = road_fogged(road, node, color_mix(inks[INK_SEA], inks[INK_SEA_BAND], band));
    paints.ground =
        road_fogged(road, node, color_mix(inks[INK_GROUND], inks[INK_GROUND_BAND], band));
    paints.surf = inks[INK_SURF] == inks[INK_GROUND] ? paints.ground
                                                     : road_fogged(road, node, inks[INK_SURF]);
    paints.verge = road_fogged(road, node, color_mix(inks[INK_VERGE], inks[INK_VERGE_BAND], band));
    paints.road =
        road_fogged(road, node, color_mix(inks[INK_ROAD], inks[INK_ROAD_BAND], road_band));
    paints.kerb = road_fogged(road, node, color_mix(inks[INK_KERB], inks[INK_WHITE], kerb));
    paints.line = road_fogged(road, node, inks[INK_WHITE]);
    if (rows < 0.7f)
        paints.line = color_mix(paints.line, paints.road, 128);
    return paints;
}

static void road_stripes(Stripes *stripes, const Paints *paints)
{
    stripe(stripes, -VERGE_M, paints->ground);
    stripe(stripes, -KERB_OUT_M, paints->verge);
    stripe(stripes, -ROAD_HALF_M, paints->kerb);
    for (int lane = -1; lane <= 1 && paints->dashed; lane += 2) {
        stripe(stripes, (float)lane * LANE_M / 2 - LINE_HALF_M, paints->road);
        stripe(stripes, (float)lane * LANE_M / 2 + LINE_HALF_M, paints->line);
    }
    stripe(stripes, ROAD_HALF_M, paints->road);
    stripe(stripes, KERB_OUT_M, paints->kerb);
    stripe(stripes, VERGE_M, paints->verge);
}

/* A fork's ways drift apart within a segment, which stripes cannot do. Each layer goes down for
 * both ways before the next, so that where they overlap they are one wide road. */
static void draw_ways(const RoadProjection *road, const Paints *paints, const StripEdge edges[2],
                      const float spreads_m[2])
{
    const struct {
        float middle_m, half_m;
        Color color;
    } layers[] = {{0, VERGE_M, paints->verge},
                  {0, KERB_OUT_M, paints->kerb},
                  {0, ROAD_HALF_M, paints->road},
                  {-LANE_M / 2, LINE_HALF_M, paints->line},
                  {LANE_M / 2, LINE_HALF_M, paints->line}};
    for (int layer = 0; layer < (paints->dashed ? 5 : 3); layer++) {
        for (int branch = -1; branch <= 1; branch += 2) {
            if (layers[layer].middle_m * (float)branch < 0 && spreads_m[0] < LANE_M)
                continue;
            Point corners[4];
            for (int end = 0; end < 2; end++) {
                const StripEdge *edge = &edges[end];
                float middle_m =
                    course_way(road->course, branch, spreads_m[end]) + layers[layer].middle_m;
                float scale = edge->scale * (1 / STRIPE_M), half = layers[layer].half_m * scale;
                corners[end] = (Point){edge->x + middle_m * scale - half, edge->y};
                corners[3 - end] = (Point){edge->x + middle_m * scale + half, edge->y};
            }
            gfx_polygon(road->scene->list, corners, 4, layers[layer].color);
        }
    }
}

static StripEdge edge_at(const Scene *scene, Vec3 seen)
{
    Point at = scene_project(scene, seen);
    return (StripEdge){at.x, at.y, scene->focal / seen.z * STRIPE_M};
}

/* With a row to spare, in case the watcher rounds the row that two segments share the other way. */
static void report_segment(const Scene *scene, const RoadNode *node)
{
    Vec3 near = node->at, far = node[1].at;
    Vec3 corners[4] = {{-2000, near.y, near.z},
                       {2000, near.y, near.z},
                       {2000, far.y, far.z},
                       {-2000, far.y, far.z}};
    scene->list->floor = min_int(node->floor + 1, scene->list->height);
    scene_report(scene, corners, 4);
}

static void draw_segment(const RoadProjection *road, int index)
{
    Scene *scene = road->scene;
    const RoadNode *node = &road->nodes[index];
    float near_z = max_float(node->at.z, scene->near);
    Vec3 near = node->scale > 0 ? node->at : road_point(road, near_z, 0);
    StripEdge edges[2] = {edge_at(scene, node[1].at), edge_at(scene, near)};
    float rows = edges[1].y - edges[0].y;
    Paints paints = paints_of(road, index, rows);
    if (node->scale == 0) /* In a very tall window, the ground runs out at the near plane. */
        gfx_rectangle(scene->list, (Point){0, edges[1].y},
                      (Point){(float)scene->list->width, (float)scene->list->height}, paints.road);

    float spreads_m[2] = {course_spread(road->course, road_along(road, index + 1) - 1),
                          course_spread(road->course, along_plus(road->camera, near_z + 0.002f))};
    bool forked = spreads_m[0] > 0, shows_road = node->left < node->right;
    float shore_m = course_way(road->course, -1, spreads_m[1]) - SHORE_M;
    Stripes stripes;
    stripes.count = 0;
    stripe(&stripes, shore_m - 2, paints.sea);
    stripe(&stripes, shore_m, paints.surf);
    if (shows_road && !forked)
        road_stripes(&stripes, &paints);
    stripe(&stripes, 0, paints.ground);
    gfx_strip(scene->list, edges[0], edges[1], stripes.stripes, stripes.count);
    if (shows_road && forked)
        draw_ways(road, &paints, edges, spreads_m);
}

void draw_ground(const RoadProjection *road)
{
    for (int i = NODE_LAST - 1; i >= NODE_FIRST; i--) {
        const RoadNode *node = &road->nodes[i];
        if (road->scene->watch)
            report_segment(road->scene, node);
        road->scene->list->floor = node->floor;
        if (node[1].floor < node->floor)
            draw_segment(road, i);
    }
}

void draw_decal(const RoadProjection *road, const Point *corners, int count, Color color)
{
    /* It is paint on a surface that the watcher has seen, and no surface of its own. */
    Scene unwatched = *road->scene;
    unwatched.watch = NULL;
    Vec3 seen[SCENE_MAX_CORNERS];
    float nearest = corners[0].y;
    for (int i = 0; i < count; i++) {
        seen[i] = road_point(road, corners[i].y, corners[i].x);
        nearest = min_float(nearest, corners[i].y);
    }
    unwatched.list->floor = road->nodes[road_node_at(road, nearest)].floor;
    scene_face(&unwatched, seen, count, color);
}

void draw_oval_decal(const RoadProjection *road, Point middle, Point radii, Color color)
{
    static const Point outline[] = {
        {-0.26f, -1}, {0.26f, -1}, {0.73f, -0.73f}, {1, -0.26f}, {1, 0.26f},   {0.73f, 0.73f},
        {0.26f, 1},   {-0.26f, 1}, {-0.73f, 0.73f}, {-1, 0.26f}, {-1, -0.26f}, {-0.73f, -0.73f}};
    Point corners[COUNT_OF(outline)];
    for (int i = 0; i < COUNT_OF(outline); i++)
        corners[i] = (Point){middle.x + outline[i].x * radii.x, middle.y + outline[i].y * radii.y};
    draw_decal(road, corners, COUNT_OF(corners), color);
}
