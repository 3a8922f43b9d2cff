#include "slope/draw/frame.h"

/* From a slab's near end to its far end. */
static Vec3 slab_span(const Slab *slab)
{
    float heading = slab->heading + slab->turn / 2;
    float fall = slab->gradient * SLAB_M + (slab->surface == SURFACE_LEDGE ? LEDGE_M : 0);
    return vec3(sine(heading) * SLAB_M, -fall, cosine(heading) * SLAB_M);
}

void frame_lay_joints(const SlopeFrame *frame, Joint *joints)
{
    Vec3 centre = {0, 0, 0};
    for (int ahead = -DESCENT_BEHIND; ahead < 0; ahead++)
        centre = vec3_sub(centre, slab_span(frame_slab(frame, ahead)));
    for (int ahead = -DESCENT_BEHIND; ahead <= frame->reach; ahead++) {
        const Slab *slab = frame_slab(frame, ahead);
        float sunk = max_float((float)(ahead - max_int(frame->reach - RISING_SLABS, 3)) -
                                   frame->pose.along * (1 / SLAB_M),
                               0);
        Vec3 right = {cosine(slab->heading), 0, -sine(slab->heading)};
        joints[ahead + DESCENT_BEHIND] =
            (Joint){vec3(centre.x, centre.y - 0.4f * sunk * sunk, centre.z), right,
                    vec3(right.x, -slab->bank, right.z)};
        centre = vec3_add(centre, slab_span(slab));
    }
}

Vec3 frame_point(const SlopeFrame *frame, int ahead, float along, float x)
{
    float slabs = (float)ahead + along * (1 / SLAB_M);
    ahead = clamp_int(floor_to_int(slabs), -DESCENT_BEHIND, frame->reach - 1);
    const Joint *near = &frame->joints[ahead], *far = near + 1;
    return vec3_lerp(vec3_add(near->centre, vec3_scale(near->across, x)),
                     vec3_add(far->centre, vec3_scale(far->across, x)), slabs - (float)ahead);
}
