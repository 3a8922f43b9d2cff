#include "slope/view.h"

#include "slope/draw/ridge.h"

static const float CAMERA_BACK_M = 4.1f, CAMERA_UP_M = 2.55f;
static const float CAMERA_DIP = 0.11f; /* Radians that it looks down beyond what the hill asks */
static const float TAIL_M = 1.4f;      /* How far the rider's scarf and shadow reach back */
static const int PANEL_REACH = 20; /* Slabs; on the panel, more would fall within a few pixels */
static const int RISING_SLABS = 6; /* The farthest ones come up out of the mist */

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

/* From a slab's near end to its far end. */
static Vec3 slab_span(const Slab *slab)
{
    float heading = slab->heading + slab->turn / 2;
    float fall = slab->gradient * SLAB_M + (slab->surface == SURFACE_LEDGE ? LEDGE_M : 0);
    return vec3(sine(heading) * SLAB_M, -fall, cosine(heading) * SLAB_M);
}

static void lay_joints(const Hill *hill, Joint *joints)
{
    Vec3 centre = {0, 0, 0};
    for (int ahead = -DESCENT_BEHIND; ahead < 0; ahead++)
        centre = vec3_sub(centre, slab_span(hill_slab(hill, ahead)));
    for (int ahead = -DESCENT_BEHIND; ahead <= hill->reach; ahead++) {
        const Slab *slab = hill_slab(hill, ahead);
        float sunk = max_float((float)(ahead - max_int(hill->reach - RISING_SLABS, 3)) -
                                   hill->pose.along * (1 / SLAB_M),
                               0);
        Vec3 right = {cosine(slab->heading), 0, -sine(slab->heading)};
        joints[ahead + DESCENT_BEHIND] =
            (Joint){vec3(centre.x, centre.y - 0.4f * sunk * sunk, centre.z), right,
                    vec3(right.x, -slab->bank, right.z)};
        centre = vec3_add(centre, slab_span(slab));
    }
}

Vec3 hill_point(const Hill *hill, int ahead, float along, float x)
{
    float slabs = (float)ahead + along * (1 / SLAB_M);
    ahead = clamp_int(floor_to_int(slabs), -DESCENT_BEHIND, hill->reach - 1);
    const Joint *near = &hill->joints[ahead], *far = near + 1;
    return vec3_lerp(vec3_add(near->centre, vec3_scale(near->across, x)),
                     vec3_add(far->centre, vec3_scale(far->across, x)), slabs - (float)ahead);
}

static void aim_camera(const Hill *hill)
{
    const SlopePose *pose = &hill->pose;
    float heading = pose->camera_heading;
    float back = CAMERA_BACK_M + 1.3f * ease(hill->crash_s * 2.5f);
    Vec3 place = hill_point(hill, 0, pose->along, pose->camera_x);
    place.x -= sine(heading) * back;
    place.z -= cosine(heading) * back;
    place.y += CAMERA_UP_M + back * pose->camera_gradient + pose->camera_height;

    float jolt = hill->crash_s > 0 && hill->crash_s < 0.6f ? decay(hill->crash_s * 7) : 0;
    float pitch = -0.85f * arc_tangent(pose->camera_gradient, 1) - CAMERA_DIP;
    Transform camera =
        transform_place(place, heading, pitch + 0.03f * jolt * sine(hill->crash_s * 55),
                        pose->camera_roll + 0.04f * jolt * sine(hill->crash_s * 41));
    float rush = min_float(hill->slope->top_speed * (1.0f / 50), 1);
    hill->scene->near = 0.9f; /* Nearer, more would need clipping at the sides too. */
    scene_look(hill->scene, &camera, lerp(64, 76, rush) * DEGREE);
}

void slope_draw(const Slope *slope, float blend, Scene *scene)
{
    bool fine = min_int(scene->list->height, scene->list->width * 3 / 4) >= 360;
    /* The mist rolls back as a run starts. That also lightens the one frame in which every pixel is
     * new. */
    int reach = fine ? DESCENT_AHEAD : PANEL_REACH;
    if (slope->ticks < DESCENT_AHEAD)
        reach = min_int(reach, RISING_SLABS + (int)slope->ticks);
    /* On the panel it closes in again after a crash, which pays for the burst and the results. */
    int detail = reach;
    if (!fine && slope->phase == SLOPE_CRASHED)
        reach -= slope->phase_ticks < 24 ? (int)slope->phase_ticks / 4 : 6;
    int count = DESCENT_BEHIND + 1 + reach;
    size_t size = count * (sizeof(Row) + sizeof(Joint));
    Row *rows = gfx_borrow(scene->list, size);
    if (!rows)
        return;
    Joint *joints = (Joint *)(rows + count);
    Hill hill = {
        .slope = slope,
        .scene = scene,
        .pose = blend_poses(&slope->last_pose, &slope->pose, blend),
        .blend = blend,
        .fine = fine,
        .reach = reach,
        .detail = detail,
        .rows = rows + DESCENT_BEHIND,
        .joints = joints + DESCENT_BEHIND,
    };
    if (slope->phase == SLOPE_CRASHED)
        hill.crash_s = ((float)slope->phase_ticks + blend) * TICK_S;

    bool off_road = hill.crash_s > 0.1f && slope->wreck.struck < 0;
    hill.rider_ahead = floor_to_int((hill.pose.along - (off_road ? 0 : TAIL_M)) * (1 / SLAB_M));
    /* A tall picture looks down on the road behind. */
    hill.nearest = scene->list->height > scene->list->width ? -2 : min_int(hill.rider_ahead, -1);
    slope_look_mix(slope, hill.inks);
    hill.lighting = (ShapeLighting){vec3(0.48f, 0.7f, -0.53f), hill.inks[INK_LIGHT],
                                    hill.inks[INK_SHADE], hill.inks[INK_MIST], 0};
    lay_joints(&hill, joints);
    aim_camera(&hill);
    hill.up = scene->view.y;
    /* More from the side than on the shapes, which brings out the facets. */
    hill.towards_light = transform_direction(&scene->view, vec3(0.64f, 0.74f, -0.2f));

    ridge_lay(&hill, rows + DESCENT_BEHIND);

    hill_draw_backdrop(&hill);
    hill_draw_land(&hill);
    hill_draw_effects(&hill);
    gfx_give_back(scene->list, size);
}
