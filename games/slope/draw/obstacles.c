/* Dangers look the same in every landscape: white and red, which no light dims, on a dark road.
 * Each kind has a mark of its own, and a wall's chevrons point to its opening. */
#include "slope/draw/obstacles.h"

#include "slope/draw/course_art.h"
#include "slope/draw/road.h"
#include "slope/draw/skater.h"

enum { SIDE_LIGHT = 170, BOX_SHADOW = 150, RIDER_SHADOW = 168 }; /* Of 256 */

static const float CHEVRON_M = 1.3f;     /* From one to the next, about */
static const float RIDER_REACH_M = 0.7f; /* From a rider's middle to its tail */

static float present_x(const SlopeFrame *frame, int ahead, const SlabObstacle *obstacle)
{
    return obstacle_x(obstacle, frame->pose.along - (float)ahead * SLAB_M);
}

/* The box that an obstacle fills, in the world. It stands on the slab and leans with it. */
static Transform box_of(const SlopeFrame *frame, int ahead, const SlabObstacle *obstacle)
{
    float x = present_x(frame, ahead, obstacle), half = obstacle->half_width;
    Vec3 left = frame_point(frame, ahead, obstacle->along - obstacle->skew * half, x - half);
    Vec3 right = frame_point(frame, ahead, obstacle->along + obstacle->skew * half, x + half);
    Vec3 span = vec3_sub(frame->joints[ahead + 1].centre, frame->joints[ahead].centre);
    Transform box = {vec3_sub(right, left), vec3(0, obstacle_height(obstacle), 0),
                     vec3_scale(span, obstacle_half_depth(obstacle) * (2 / SLAB_M)),
                     vec3_lerp(left, right, 0.5f)};
    box.origin.y += box.y.y / 2 + PAINT_M;
    return box;
}

/* No rider is ever behind a ramp, so it is drawn at once, with its arrows. */
static void draw_ramp(const SlopeFrame *frame, int ahead, const SlabObstacle *obstacle)
{
    enum { ARROWS = 3 };
    static const Point half_arrow[4] = {{0.4f, 0}, {0.4f, 0.12f}, {0, 0.32f}, {0, 0.2f}};
    Shape ramp = {.kind = SHAPE_RAMP,
                  .place = box_of(frame, ahead, obstacle),
                  .color = frame->inks[INK_REWARD]};
    scene_shapes(frame->scene, &ramp, 1, &frame->lighting);
    Transform seen = transform_chain(&frame->scene->view, &ramp.place);
    if (vec3_dot(vec3_cross(vec3_add(seen.y, seen.z), seen.x), seen.origin) >= 0)
        return;
    for (int arrow = 0; arrow < ARROWS; arrow++) {
        for (int side = -1; side <= 1; side += 2) {
            Vec3 corners[4];
            for (int i = 0; i < 4; i++) {
                float up = -0.46f + 0.3f * (float)arrow + half_arrow[i].y;
                corners[i] =
                    transform_point(&seen, vec3((float)side * half_arrow[i].x, up + 0.01f, up));
            }
            scene_polygon(frame->scene, corners, 4, frame_hazed(frame, frame->inks[INK_WHITE]));
        }
    }
}

/* `corner` is the lower left of the box's face. */
static void draw_marks(const SlopeFrame *frame, const SlabObstacle *obstacle, const Transform *seen,
                       Vec3 corner, const FlatColors *colors)
{
    bool wall = obstacle->kind == OBSTACLE_WALL;
    const FlatProp *mark = wall                                ? &slope_chevron_mark
                           : obstacle->kind == OBSTACLE_SLIDER ? &slope_sliding_mark
                                                               : &slope_cross_mark;
    int count = wall ? max_int(round_to_int(2 * obstacle->half_width / CHEVRON_M), 1) : 1;
    Vec3 step = vec3_scale(seen->x, 1 / (float)count);
    bool opens_left = obstacle->x > 0;
    for (int i = 0; i < count; i++) {
        FlatPlace place = {vec3_add(corner, vec3_scale(step, (float)i + 0.5f)),
                           vec3_scale(step, opens_left ? -1 : 1), seen->y};
        flat_prop_draw(frame->scene, mark, &place, colors);
    }
}

static void draw_box(const SlopeFrame *frame, int ahead, const SlabObstacle *obstacle)
{
    Scene *scene = frame->scene;
    Transform box = box_of(frame, ahead, obstacle), seen = transform_chain(&scene->view, &box);
    Vec3 corner = transform_point(&seen, vec3(-0.5f, -0.5f, -0.5f)), face[4], back[4];
    face[0] = corner;
    face[1] = vec3_add(corner, seen.x);
    face[2] = vec3_add(face[1], seen.y);
    face[3] = vec3_add(corner, seen.y);
    for (int i = 0; i < 4; i++)
        back[i] = vec3_add(face[i], seen.z);

    /* The haze takes them half as fast as it takes the land. */
    FlatColors colors = {frame->inks, frame->inks[INK_MIST], frame->lighting.haze_amount / 2,
                         INK_COUNT};
    Color top = color_mix(frame->inks[INK_DANGER], colors.haze, colors.haze_amount);
    Color side = color_dim(top, SIDE_LIGHT);
    scene_face(scene, (Vec3[]){face[3], face[2], back[2], back[3]}, 4, top);
    scene_face(scene, (Vec3[]){back[0], face[0], face[3], back[3]}, 4, side);
    scene_face(scene, (Vec3[]){face[1], back[1], back[2], face[2]}, 4, side);
    scene_face(scene, (Vec3[]){back[1], back[0], back[3], back[2]}, 4, side);
    if (!scene_faces_camera(face, 4))
        return;
    scene_polygon(scene, face, 4,
                  color_mix(frame->inks[INK_DANGER_PALE], colors.haze, colors.haze_amount));
    draw_marks(frame, obstacle, &seen, corner, &colors);
}

/* Its shadow, and a slider's rail. */
static void paint_under(const SlopeFrame *frame, int ahead, const SlabObstacle *obstacle)
{
    const float rail = ROAD_HALF_WIDTH_M - KERB_M, shadow_m = 0.7f;
    if (obstacle->kind == OBSTACLE_SLIDER)
        road_paint_patch(frame, ahead, (Point){-rail, obstacle->along - 0.2f},
                         (Point){rail, obstacle->along + 0.2f}, frame->inks[INK_DANGER]);
    if (ahead >= frame->detail - SHADOWS_SHORT_SLABS)
        return;
    float x = present_x(frame, ahead, obstacle), half = obstacle->half_width;
    float face = obstacle->along - obstacle_half_depth(obstacle), slant = obstacle->skew * half;
    Point corners[4] = {{x - half, max_float(face - slant - shadow_m, 0)},
                        {x + half, max_float(face + slant - shadow_m, 0)},
                        {x + half, face + slant},
                        {x - half, face - slant}};
    road_paint_mark(frame, ahead, corners, 4, PAINT_M,
                    color_dim(frame->inks[INK_ROAD], BOX_SHADOW));
}

static void paint_rider_shadow(const SlopeFrame *frame, const ShownRider *rider)
{
    static const Point outline[8] = {{-0.2f, -0.72f}, {0.14f, -0.72f}, {0.32f, -0.45f},
                                     {0.32f, 0.45f},  {0.14f, 0.72f},  {-0.2f, 0.72f},
                                     {-0.42f, 0.45f}, {-0.42f, -0.45f}};
    const SlopePose *pose = &rider->pose;
    int ahead = max_int(floor_to_int(pose->along / SLAB_M), rider->ahead);
    const Slab *slab = frame_slab(frame, ahead);
    bool fallen = rider->crash_s > 0 && rider->player->wreck.struck < 0;
    if (fallen || slab->surface != SURFACE_ROAD ||
        frame_slab(frame, ahead + 1)->surface != SURFACE_ROAD || pose->x < slab->left + 0.3f ||
        pose->x > slab->right - 0.3f)
        return;
    Point corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = (Point){pose->x + outline[i].x, pose->along + outline[i].y};
    road_paint_mark(frame, 0, corners, 8, PAINT_M, color_dim(frame->inks[INK_ROAD], RIDER_SHADOW));
}

/* Whether an obstacle can come between a rider and the camera, which is behind and above both. */
static bool can_cover(const SlopeFrame *frame, int ahead, const SlabObstacle *obstacle,
                      const ShownRider *rider, float camera_x)
{
    float x = present_x(frame, ahead, obstacle), half = obstacle->half_width,
          aside = rider->pose.x - x;
    float middle =
        (float)ahead * SLAB_M + obstacle->along + obstacle->skew * clamp_float(aside, -half, half);
    float past = rider->pose.along - middle;
    if (rider->ahead != ahead || past < 0 || rider->pose.height > 0.8f * obstacle_height(obstacle))
        return false;
    if (past > obstacle_half_depth(obstacle) + RIDER_REACH_M)
        return true;
    return aside > 0 ? camera_x < x + half : camera_x > x - half;
}

static void draw_riders(const SlopeFrame *frame, int ahead)
{
    size_t size = (size_t)frame->rider_count * SKATER_MAX_SHAPES * sizeof(Shape);
    Shape *shapes = gfx_borrow(frame->scene->list, size);
    if (!shapes)
        return;
    int count = 0;
    for (int i = 0; i < frame->rider_count; i++)
        if (frame->riders[i].ahead == ahead)
            count += skater_build(frame, &frame->riders[i], shapes + count);
    scene_shapes(frame->scene, shapes, count, &frame->lighting);
    gfx_give_back(frame->scene->list, size);
}

/* Upright planes along the road part the obstacles, so they go from the outside in. */
static void sort_obstacles(const Slab *slab, float camera_x, const SlabObstacle **sorted)
{
    for (int i = 0; i < slab->obstacle_count; i++) {
        const SlabObstacle *obstacle = &slab->obstacles[i];
        int at = i;
        for (;
             at > 0 && abs_float(sorted[at - 1]->x - camera_x) < abs_float(obstacle->x - camera_x);
             at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = obstacle;
    }
}

void slope_draw_obstacles(const SlopeFrame *frame, int ahead)
{
    const Slab *slab = frame_slab(frame, ahead);
    const SlabObstacle *ramp = slab_ramp(slab), *sorted[SLAB_MAX_OBSTACLES];
    int count = ramp ? 0 : slab->obstacle_count;
    float camera_x = 0;
    if (count) {
        const Transform *view = &frame->scene->view;
        const Joint *joint = &frame->joints[ahead];
        camera_x = -vec3_dot(transform_point(view, joint->centre),
                             transform_direction(view, joint->right));
        sort_obstacles(slab, camera_x, sorted);
    }
    for (int i = 0; i < count; i++)
        paint_under(frame, ahead, sorted[i]);

    bool ridden = false, covers[SLAB_MAX_OBSTACLES] = {false};
    for (const ShownRider *rider = frame->riders; rider != frame->riders + frame->rider_count;
         rider++) {
        if (rider->ahead != ahead)
            continue;
        ridden = true;
        paint_rider_shadow(frame, rider);
        for (int i = 0; i < count; i++)
            covers[i] |= can_cover(frame, ahead, sorted[i], rider, camera_x);
    }
    if (ramp)
        draw_ramp(frame, ahead, ramp);
    for (int i = 0; i < count; i++)
        if (!covers[i])
            draw_box(frame, ahead, sorted[i]);
    if (ridden)
        draw_riders(frame, ahead);
    for (int i = 0; i < count; i++)
        if (covers[i])
            draw_box(frame, ahead, sorted[i]);
}
