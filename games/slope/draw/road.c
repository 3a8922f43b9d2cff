/* One slab of road, and the shapes on it. */
#include "slope/draw/hill.h"

enum { WALL_MAX_PANELS = 5, SLAB_MAX_SHAPES = WALL_MAX_PANELS + SKATER_MAX_SHAPES };

static const int PANEL_KERB_SLABS = 14; /* Beyond, a kerb is under a pixel wide there */
static const float PAINT_M = 0.03f;     /* Marks and shapes float this far above a twisted road */

/* Paints a convex mark whose corners are x and metres along. */
static void paint_mark(const Hill *hill, int ahead, const Point *corners, int count, float height,
                       Color color)
{
    Vec3 seen[8];
    for (int i = 0; i < count; i++) {
        Vec3 point = hill_point(hill, ahead, corners[i].y, corners[i].x);
        point.y += height;
        seen[i] = transform_point(&hill->scene->view, point);
    }
    scene_face(hill->scene, seen, count, hill_hazed(hill, color));
}

static void paint_patch(const Hill *hill, int ahead, Point from, Point to, Color color)
{
    Point corners[4] = {from, {to.x, from.y}, to, {from.x, to.y}};
    paint_mark(hill, ahead, corners, 4, PAINT_M, color);
}

/* Chequers where a section starts, and a warning line at each lip. */
static void draw_lines(const Hill *hill, int ahead)
{
    const Slab *slab = hill_slab(hill, ahead);
    const float edge = ROAD_HALF_WIDTH_M - KERB_M;
    if (slab->section != hill_slab(hill, ahead - 1)->section && ahead < hill->detail - 12) {
        for (int i = 0; i < 10; i++) {
            Point from = {edge * (0.2f * (float)i - 1), i & 1 ? 1.1f : 0.1f};
            paint_patch(hill, ahead, from, (Point){from.x + 0.2f * edge, from.y + 1},
                        hill->inks[INK_MARK]);
        }
    }
    Surface next = hill_slab(hill, ahead + 1)->surface;
    if (next != SURFACE_ROAD)
        paint_patch(hill, ahead, (Point){-edge, 4.4f}, (Point){edge, 5.95f},
                    hill->inks[next == SURFACE_GAP ? INK_DANGER : INK_RAMP]);
}

/* Where two halves meet a whole, rounding leaves a sliver between them. */
static void seal(const Scene *scene, const Spot halves[3], Color color)
{
    if (halves[0].seen.z >= scene->near && halves[2].seen.z >= scene->near)
        gfx_polygon(scene->list, (Point[]){halves[0].shown, halves[1].shown, halves[2].shown}, 3,
                    color);
}

void hill_draw_road(const Hill *hill, int ahead, const Spot near[4], const Spot far[4])
{
    const Slab *slab = hill_slab(hill, ahead), *end = hill_slab(hill, ahead + 1);
    uint32_t index = hill->slope->rider.slab + (uint32_t)ahead;
    Color road = hill_hazed(hill, hill->inks[INK_ROAD]);
    Color kerb = hill_hazed(hill, hill->inks[index & 1 ? INK_KERB : INK_MARK]);
    if (slab->bank != end->bank) {
        /* In halves, so that a twist leaves the middle where marks and wheels expect it. */
        Spot near_halves[3] = {
            near[1], hill_spot(hill->scene, vec3_lerp(near[1].seen, near[2].seen, 0.5f)), near[2]};
        Spot far_halves[3] = {
            far[1], hill_spot(hill->scene, vec3_lerp(far[1].seen, far[2].seen, 0.5f)), far[2]};
        hill_draw_quad(hill, near_halves, far_halves, 1, road);
        hill_draw_quad(hill, near_halves + 1, far_halves + 1, 1, road);
        if (hill_slab(hill, ahead - 1)->bank == slab->bank)
            seal(hill->scene, near_halves, road);
        if (ahead + 2 <= DESCENT_AHEAD && hill_slab(hill, ahead + 2)->bank == end->bank)
            seal(hill->scene, far_halves, road);
    } else {
        hill_draw_quad(hill, near + 1, far + 1, 1, road);
    }
    for (int side = 0; (hill->fine || ahead < PANEL_KERB_SLABS) && side <= 2; side += 2)
        hill_draw_quad(hill, near + side, far + side, 1, kerb);
    draw_lines(hill, ahead);
    if (ahead >= hill->detail - 10 || slab->kind == SECTION_NARROWS)
        return;

    /* Long shadows from the right, which rush by as nothing else on a plain road does. */
    uint32_t luck = hill_luck(hill, index, 40);
    if (slab->bank == end->bank && slab->kind != SECTION_JUMP && luck & 1) {
        float edge = ROAD_HALF_WIDTH_M - KERB_M, tip = edge - 3 - 1.6f * luck_spread(luck, 8);
        Point shadow[5] = {
            {edge, 2}, {edge, 5.9f}, {tip + 0.9f, 3.2f}, {tip, 0.6f}, {tip + 1.2f, 0.6f}};
        paint_mark(hill, ahead, shadow, 5, PAINT_M / 2, color_dim(hill->inks[INK_ROAD], 216));
    }
    paint_patch(hill, ahead, (Point){-0.09f, 3.4f}, (Point){0.09f, 5.8f}, hill->inks[INK_MARK]);
}

/* A shape that stands on the slab and leans with it, from x = `from` to `to` along the obstacle. */
static Shape stand_shape(const Hill *hill, int ahead, const Obstacle *obstacle, float from,
                         float to)
{
    float x = obstacle_x(obstacle, hill->slope->rider.slab + (uint32_t)ahead,
                         hill->pose.along - (float)ahead * SLAB_M);
    Vec3 left = hill_point(hill, ahead, obstacle->along + obstacle->skew * from, x + from);
    Vec3 right = hill_point(hill, ahead, obstacle->along + obstacle->skew * to, x + to);
    Vec3 span = vec3_sub(hill->joints[ahead + 1].centre, hill->joints[ahead].centre);
    Transform place = {vec3_sub(right, left), vec3(0, obstacle_height(obstacle), 0),
                       vec3_scale(span, obstacle_half_depth(obstacle) * (2 / SLAB_M)),
                       vec3_lerp(left, right, 0.5f)};
    place.origin.y += place.y.y / 2 + 2 * PAINT_M;
    return (Shape){.kind = SHAPE_BOX, .place = place, .color = hill->inks[INK_DANGER]};
}

/* The rider is never behind a ramp, so it is drawn at once, with its arrows. */
static void draw_ramp(const Hill *hill, int ahead, const Obstacle *obstacle)
{
    Shape ramp = stand_shape(hill, ahead, obstacle, -obstacle->half_width, obstacle->half_width);
    ramp.kind = SHAPE_RAMP;
    ramp.place.origin.y -= PAINT_M;
    ramp.color = hill->inks[INK_RAMP];
    scene_shapes(hill->scene, &ramp, 1, &hill->lighting);
    Transform seen = transform_chain(&hill->scene->view, &ramp.place);
    for (int i = 0; i < 6; i++) {
        int arrow = i / 2;
        float side = i & 1 ? 0.4f : -0.4f, start = -0.46f + 0.3f * (float)arrow;
        const Point outline[4] = {{side, 0}, {side, 0.12f}, {0, 0.32f}, {0, 0.2f}};
        Vec3 corners[4];
        for (int j = 0; j < 4; j++)
            corners[j] = transform_point(
                &seen, vec3(outline[j].x, start + outline[j].y + 0.01f, start + outline[j].y));
        if (vec3_dot(vec3_cross(vec3_add(seen.y, seen.z), seen.x), seen.origin) < 0)
            scene_polygon(hill->scene, corners, 4, hill_hazed(hill, 0xFFFFFF));
    }
}

static void paint_shadow(const Hill *hill, const Shape *box)
{
    static const Point outline[4] = {{-0.5f, -0.5f}, {0.5f, -0.5f}, {0.5f, 0.5f}, {-0.5f, 0.5f}};
    const Transform *place = &box->place;
    Vec3 seen[4];
    for (int i = 0; i < 4; i++) {
        Vec3 corner = transform_point(place, vec3(outline[i].x, -0.5f, outline[i].y));
        if (i < 2)
            corner = vec3_sub(corner, vec3_scale(vec3_normalize(place->z), 0.7f));
        seen[i] = transform_point(&hill->scene->view, corner);
    }
    scene_face(hill->scene, seen, 4, hill_hazed(hill, color_dim(hill->inks[INK_ROAD], 150)));
}

/* Returns how many shapes it takes. */
static int build_obstacle(const Hill *hill, int ahead, const Obstacle *obstacle, Shape *shapes)
{
    float half = obstacle->half_width;
    shapes[0] = stand_shape(hill, ahead, obstacle, -half, half);
    if (obstacle->kind == OBSTACLE_SLIDER)
        paint_patch(hill, ahead, (Point){-4.6f, 2.8f}, (Point){4.6f, 3.2f}, hill->inks[INK_KERB]);
    if (ahead < hill->detail - 12)
        paint_shadow(hill, &shapes[0]);
    if (obstacle->kind != OBSTACLE_WALL) {
        /* Outlines come in with nearness; from afar they would drown the colour. */
        int nearness = min_int((hill->fine ? 14 : 6) - ahead, 4);
        shapes[0].edge = color_mix(shapes[0].color, 0xFFFFFF, max_int(nearness, 0) * 56);
        shapes[0].edge_width = nearness > 0
                                   ? hill->scene->focal * 0.07f /
                                         max_float((float)ahead * SLAB_M + 8 - hill->pose.along, 8)
                                   : 0;
        return 1;
    }
    int panels = half > 2.6f ? WALL_MAX_PANELS : 3;
    float width = 2 * half / (float)panels;
    for (int i = 0; i < panels; i++) {
        shapes[i] = stand_shape(hill, ahead, obstacle, (float)i * width - half,
                                (float)(i + 1) * width - half);
        if (i & 1)
            shapes[i].color = 0xFFFFFF;
    }
    return panels;
}

static void paint_rider_shadow(const Hill *hill)
{
    static const Point outline[8] = {{-0.2f, -0.72f}, {0.14f, -0.72f}, {0.32f, -0.45f},
                                     {0.32f, 0.45f},  {0.14f, 0.72f},  {-0.2f, 0.72f},
                                     {-0.42f, 0.45f}, {-0.42f, -0.45f}};
    const SlopePose *pose = &hill->pose;
    const Slab *slab = hill_slab(hill, 0);
    bool fallen = hill->crash_s > 0 && hill->slope->wreck.struck < 0;
    if (fallen || slab->surface != SURFACE_ROAD || hill_slab(hill, 1)->surface != SURFACE_ROAD ||
        pose->x < slab->left + 0.3f || pose->x > slab->right - 0.3f)
        return;
    Point corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = (Point){pose->x + outline[i].x, pose->along + outline[i].y};
    paint_mark(hill, 0, corners, 8, PAINT_M, color_dim(hill->inks[INK_ROAD], 168));
}

void hill_draw_shapes(const Hill *hill, int ahead)
{
    const Slope *slope = hill->slope;
    const Slab *slab = hill_slab(hill, ahead);
    if (!slab->obstacle_count && ahead != hill->rider_ahead)
        return;
    Shape *shapes = gfx_borrow(hill->scene->list, SLAB_MAX_SHAPES * sizeof *shapes);
    if (!shapes)
        return;
    bool wrecked =
        slope->phase == SLOPE_CRASHED && slope->wreck.slab == slope->rider.slab + (uint32_t)ahead;
    int count = 0;
    for (int i = 0; i < slab->obstacle_count; i++) {
        if (slab->obstacles[i].kind == OBSTACLE_RAMP)
            draw_ramp(hill, ahead, &slab->obstacles[i]);
        else if (!wrecked || i != slope->wreck.struck)
            count += build_obstacle(hill, ahead, &slab->obstacles[i], shapes + count);
    }
    if (ahead == hill->rider_ahead) {
        paint_rider_shadow(hill);
        count += skater_build(hill, shapes + count);
    }
    scene_shapes(hill->scene, shapes, count, &hill->lighting);
    gfx_give_back(hill->scene->list, SLAB_MAX_SHAPES * sizeof *shapes);
}
