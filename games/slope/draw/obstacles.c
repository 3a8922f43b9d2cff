#include "slope/draw/obstacles.h"

#include "slope/draw/road.h"
#include "slope/draw/skater.h"

enum { WALL_MAX_PANELS = 5, SLAB_MAX_SHAPES = WALL_MAX_PANELS + SKATER_MAX_SHAPES };

/* A shape that stands on the slab and leans with it, from x = `from` to `to` along the obstacle. */
static Shape stand_shape(const SlopeFrame *frame, int ahead, const Obstacle *obstacle, float from,
                         float to)
{
    float x = obstacle_x(obstacle, frame->slope->rider.slab + (uint32_t)ahead,
                         frame->pose.along - (float)ahead * SLAB_M);
    Vec3 left = frame_point(frame, ahead, obstacle->along + obstacle->skew * from, x + from);
    Vec3 right = frame_point(frame, ahead, obstacle->along + obstacle->skew * to, x + to);
    Vec3 span = vec3_sub(frame->joints[ahead + 1].centre, frame->joints[ahead].centre);
    Transform place = {vec3_sub(right, left), vec3(0, obstacle_height(obstacle), 0),
                       vec3_scale(span, obstacle_half_depth(obstacle) * (2 / SLAB_M)),
                       vec3_lerp(left, right, 0.5f)};
    place.origin.y += place.y.y / 2 + 2 * PAINT_M;
    return (Shape){.kind = SHAPE_BOX, .place = place, .color = frame->inks[INK_DANGER]};
}

/* The rider is never behind a ramp, so it is drawn at once, with its arrows. */
static void draw_ramp(const SlopeFrame *frame, int ahead, const Obstacle *obstacle)
{
    Shape ramp = stand_shape(frame, ahead, obstacle, -obstacle->half_width, obstacle->half_width);
    ramp.kind = SHAPE_RAMP;
    ramp.place.origin.y -= PAINT_M;
    ramp.color = frame->inks[INK_RAMP];
    scene_shapes(frame->scene, &ramp, 1, &frame->lighting);
    Transform seen = transform_chain(&frame->scene->view, &ramp.place);
    for (int i = 0; i < 6; i++) {
        int arrow = i / 2;
        float side = i & 1 ? 0.4f : -0.4f, start = -0.46f + 0.3f * (float)arrow;
        const Point outline[4] = {{side, 0}, {side, 0.12f}, {0, 0.32f}, {0, 0.2f}};
        Vec3 corners[4];
        for (int j = 0; j < 4; j++)
            corners[j] = transform_point(
                &seen, vec3(outline[j].x, start + outline[j].y + 0.01f, start + outline[j].y));
        if (vec3_dot(vec3_cross(vec3_add(seen.y, seen.z), seen.x), seen.origin) < 0)
            scene_polygon(frame->scene, corners, 4, frame_hazed(frame, 0xFFFFFF));
    }
}

static void paint_shadow(const SlopeFrame *frame, const Shape *box)
{
    static const Point outline[4] = {{-0.5f, -0.5f}, {0.5f, -0.5f}, {0.5f, 0.5f}, {-0.5f, 0.5f}};
    const Transform *place = &box->place;
    Vec3 seen[4];
    for (int i = 0; i < 4; i++) {
        Vec3 corner = transform_point(place, vec3(outline[i].x, -0.5f, outline[i].y));
        if (i < 2)
            corner = vec3_sub(corner, vec3_scale(vec3_normalize(place->z), 0.7f));
        seen[i] = transform_point(&frame->scene->view, corner);
    }
    scene_face(frame->scene, seen, 4, frame_hazed(frame, color_dim(frame->inks[INK_ROAD], 150)));
}

/* Returns how many shapes it takes. */
static int build_obstacle(const SlopeFrame *frame, int ahead, const Obstacle *obstacle,
                          Shape *shapes)
{
    float half = obstacle->half_width;
    shapes[0] = stand_shape(frame, ahead, obstacle, -half, half);
    if (obstacle->kind == OBSTACLE_SLIDER)
        road_paint_patch(frame, ahead, (Point){-4.6f, 2.8f}, (Point){4.6f, 3.2f},
                         frame->inks[INK_KERB]);
    if (ahead < frame->detail - 12)
        paint_shadow(frame, &shapes[0]);
    if (obstacle->kind != OBSTACLE_WALL) {
        /* Outlines come in with nearness; from afar they would drown the colour. */
        int nearness = min_int((frame->large ? 14 : 6) - ahead, 4);
        shapes[0].edge = color_mix(shapes[0].color, 0xFFFFFF, max_int(nearness, 0) * 56);
        shapes[0].edge_width = nearness > 0
                                   ? frame->scene->focal * 0.07f /
                                         max_float((float)ahead * SLAB_M + 8 - frame->pose.along, 8)
                                   : 0;
        return 1;
    }
    int panels = half > 2.6f ? WALL_MAX_PANELS : 3;
    float width = 2 * half / (float)panels;
    for (int i = 0; i < panels; i++) {
        shapes[i] = stand_shape(frame, ahead, obstacle, (float)i * width - half,
                                (float)(i + 1) * width - half);
        if (i & 1)
            shapes[i].color = 0xFFFFFF;
    }
    return panels;
}

static void paint_rider_shadow(const SlopeFrame *frame)
{
    static const Point outline[8] = {{-0.2f, -0.72f}, {0.14f, -0.72f}, {0.32f, -0.45f},
                                     {0.32f, 0.45f},  {0.14f, 0.72f},  {-0.2f, 0.72f},
                                     {-0.42f, 0.45f}, {-0.42f, -0.45f}};
    const SlopePose *pose = &frame->pose;
    const Slab *slab = frame_slab(frame, 0);
    bool fallen = frame->crash_s > 0 && frame->slope->wreck.struck < 0;
    if (fallen || slab->surface != SURFACE_ROAD || frame_slab(frame, 1)->surface != SURFACE_ROAD ||
        pose->x < slab->left + 0.3f || pose->x > slab->right - 0.3f)
        return;
    Point corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = (Point){pose->x + outline[i].x, pose->along + outline[i].y};
    road_paint_mark(frame, 0, corners, 8, PAINT_M, color_dim(frame->inks[INK_ROAD], 168));
}

void slope_draw_obstacles(const SlopeFrame *frame, int ahead)
{
    const Slope *slope = frame->slope;
    const Slab *slab = frame_slab(frame, ahead);
    if (!slab->obstacle_count && ahead != frame->rider_ahead)
        return;
    Shape *shapes = gfx_borrow(frame->scene->list, SLAB_MAX_SHAPES * sizeof *shapes);
    if (!shapes)
        return;
    bool wrecked =
        slope->phase == SLOPE_CRASHED && slope->wreck.slab == slope->rider.slab + (uint32_t)ahead;
    int count = 0;
    for (int i = 0; i < slab->obstacle_count; i++) {
        if (slab->obstacles[i].kind == OBSTACLE_RAMP)
            draw_ramp(frame, ahead, &slab->obstacles[i]);
        else if (!wrecked || i != slope->wreck.struck)
            count += build_obstacle(frame, ahead, &slab->obstacles[i], shapes + count);
    }
    if (ahead == frame->rider_ahead) {
        paint_rider_shadow(frame);
        count += skater_build(frame, shapes + count);
    }
    scene_shapes(frame->scene, shapes, count, &frame->lighting);
    gfx_give_back(frame->scene->list, SLAB_MAX_SHAPES * sizeof *shapes);
}
