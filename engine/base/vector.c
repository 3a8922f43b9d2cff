#include "base/vector.h"

#include "base/shorthand.h"

Vec3 vec3_normalize(Vec3 v)
{
    float length = vec3_length(v);
    return length > 0 ? vec3_scale(v, 1 / length) : v;
}

Transform transform_place(Vec3 origin, float yaw, float pitch, float roll)
{
    float sin_yaw = sine(yaw), cos_yaw = cosine(yaw);
    float sin_pitch = sine(pitch), cos_pitch = cosine(pitch);
    float sin_roll = sine(roll), cos_roll = cosine(roll);
    Vec3 right = {cos_yaw, 0, -sin_yaw};
    Vec3 up = {-sin_yaw * sin_pitch, cos_pitch, -cos_yaw * sin_pitch};
    return (Transform){
        .x = vec3_sub(vec3_scale(right, cos_roll), vec3_scale(up, sin_roll)),
        .y = vec3_add(vec3_scale(up, cos_roll), vec3_scale(right, sin_roll)),
        .z = {sin_yaw * cos_pitch, sin_pitch, cos_yaw * cos_pitch},
        .origin = origin,
    };
}

Transform transform_scale(const Transform *t, Vec3 factors)
{
    return (Transform){vec3_scale(t->x, factors.x), vec3_scale(t->y, factors.y),
                       vec3_scale(t->z, factors.z), t->origin};
}

Transform transform_chain(const Transform *outer, const Transform *inner)
{
    return (Transform){transform_direction(outer, inner->x), transform_direction(outer, inner->y),
                       transform_direction(outer, inner->z), transform_point(outer, inner->origin)};
}

Transform transform_invert(const Transform *t)
{
    Transform inverse = {
        .x = {t->x.x, t->y.x, t->z.x},
        .y = {t->x.y, t->y.y, t->z.y},
        .z = {t->x.z, t->y.z, t->z.z},
    };
    inverse.origin = vec3_scale(transform_direction(&inverse, t->origin), -1);
    return inverse;
}
