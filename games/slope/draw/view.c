#include "slope/view.h"

#include "common/frame_size.h"
#include "slope/draw/backdrop.h"
#include "slope/draw/effects.h"
#include "slope/draw/land.h"
#include "slope/draw/terrain.h"

static const float CAMERA_BACK_M = 4.1f, CAMERA_UP_M = 2.55f;
static const float CAMERA_DIP = 0.11f; /* Radians that it looks down beyond what the hill asks */
static const float TAIL_M = 1.4f;      /* How far the rider's scarf and shadow reach back */
static const int PANEL_REACH = 20; /* Slabs; on the panel, more would fall within a few pixels */

static SlopePose blend_poses(const SlopePose *from, const SlopePose *to, float t)
{
#define BLENDED(field) .field = lerp(from->field, to->field, t)
    return (SlopePose){BLENDED(along),          BLENDED(x),
                       BLENDED(height),         BLENDED(carve),
                       BLENDED(crouch),         BLENDED(air),
                       BLENDED(camera_x),       BLENDED(camera_height),
                       BLENDED(camera_heading), BLENDED(camera_gradient),
                       BLENDED(camera_roll)};
#undef BLENDED
}

static void aim_camera(const SlopeFrame *frame)
{
    const SlopePose *pose = &frame->pose;
    float heading = pose->camera_heading;
    float back = CAMERA_BACK_M + 1.3f * ease(frame->crash_s * 2.5f);
    Vec3 place = frame_point(frame, 0, pose->along, pose->camera_x);
    place.x -= sine(heading) * back;
    place.z -= cosine(heading) * back;
    place.y += CAMERA_UP_M + back * pose->camera_gradient + pose->camera_height;

    float jolt = frame->crash_s > 0 && frame->crash_s < 0.6f ? decay(frame->crash_s * 7) : 0;
    float pitch = -0.85f * arc_tangent(pose->camera_gradient, 1) - CAMERA_DIP;
    Transform camera =
        transform_place(place, heading, pitch + 0.03f * jolt * sine(frame->crash_s * 55),
                        pose->camera_roll + 0.04f * jolt * sine(frame->crash_s * 41));
    float rush = min_float(frame->slope->top_speed * (1.0f / 50), 1);
    frame->scene->near = 0.9f; /* Nearer, more would need clipping at the sides too. */
    scene_look(frame->scene, &camera, lerp(64, 76, rush) * DEGREE);
}

void slope_draw(const Slope *slope, float blend, Scene *scene)
{
    bool large = frame_is_large(scene->list);
    /* The mist rolls back as a run starts. That also lightens the one frame in which every pixel is
     * new. */
    int reach = large ? DESCENT_AHEAD : PANEL_REACH;
    if (slope->ticks < DESCENT_AHEAD)
        reach = min_int(reach, RISING_SLABS + (int)slope->ticks);
    /* On the panel it closes in again after a crash, which pays for the burst and the results. */
    int detail = reach;
    if (!large && slope->phase == SLOPE_CRASHED)
        reach -= slope->phase_ticks < 24 ? (int)slope->phase_ticks / 4 : 6;
    int count = DESCENT_BEHIND + 1 + reach;
    size_t size = count * (sizeof(TerrainRow) + sizeof(Joint));
    TerrainRow *rows = gfx_borrow(scene->list, size);
    if (!rows)
        return;
    Joint *joints = (Joint *)(rows + count);
    SlopeFrame frame = {
        .slope = slope,
        .scene = scene,
        .pose = blend_poses(&slope->last_pose, &slope->pose, blend),
        .blend = blend,
        .large = large,
        .reach = reach,
        .detail = detail,
        .rows = rows + DESCENT_BEHIND,
        .joints = joints + DESCENT_BEHIND,
    };
    if (slope->phase == SLOPE_CRASHED)
        frame.crash_s = ((float)slope->phase_ticks + blend) * TICK_S;

    bool off_road = frame.crash_s > 0.1f && slope->wreck.struck < 0;
    frame.rider_ahead = floor_to_int((frame.pose.along - (off_road ? 0 : TAIL_M)) * (1 / SLAB_M));
    /* A tall picture looks down on the road behind. */
    frame.nearest = scene->list->height > scene->list->width ? -2 : min_int(frame.rider_ahead, -1);
    slope_palette_mix(slope, frame.inks);
    frame.lighting = (ShapeLighting){vec3(0.48f, 0.7f, -0.53f), frame.inks[INK_LIGHT],
                                     frame.inks[INK_SHADE], frame.inks[INK_MIST], 0};
    frame_lay_joints(&frame, joints);
    aim_camera(&frame);
    frame.up = scene->view.y;
    /* More from the side than on the shapes, which brings out the facets. */
    frame.towards_light = transform_direction(&scene->view, vec3(0.64f, 0.74f, -0.2f));

    terrain_lay(&frame, rows + DESCENT_BEHIND);

    slope_draw_backdrop(&frame);
    slope_draw_land(&frame);
    slope_draw_effects(&frame);
    gfx_give_back(scene->list, size);
}
