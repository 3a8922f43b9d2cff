/* Vectors and placements. x is to the right, y up and z ahead; lengths are metres. */
#pragma once

#include "base/maths.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    float x, y, z;
} Vec3;

/* A 3x4 matrix by its columns: where the three axes and the origin go. */
typedef struct {
    Vec3 x, y, z, origin;
} Transform;

static inline Vec3 vec3(float x, float y, float z)
{
    Vec3 v = {x, y, z};
    return v;
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b)
{
    return vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b)
{
    return vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline Vec3 vec3_scale(Vec3 v, float factor)
{
    return vec3(v.x * factor, v.y * factor, v.z * factor);
}

static inline Vec3 vec3_lerp(Vec3 from, Vec3 to, float t)
{
    return vec3(camber_lerp(from.x, to.x, t), camber_lerp(from.y, to.y, t),
                camber_lerp(from.z, to.z, t));
}

static inline float vec3_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b)
{
    return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline float vec3_length(Vec3 v)
{
    return camber_sqrt(vec3_dot(v, v));
}

static inline Vec3 transform_direction(const Transform *t, Vec3 v)
{
    return vec3(t->x.x * v.x + t->y.x * v.y + t->z.x * v.z,
                t->x.y * v.x + t->y.y * v.y + t->z.y * v.z,
                t->x.z * v.x + t->y.z * v.y + t->z.z * v.z);
}

static inline Vec3 transform_point(const Transform *t, Vec3 v)
{
    return vec3_add(transform_direction(t, v), t->origin);
}

/* The zero vector stays zero. */
Vec3 vec3_normalize(Vec3 v);

/* Rolls (right side down), then pitches (nose up), then yaws (to the right), then moves. */
Transform transform_place(Vec3 origin, float yaw, float pitch, float roll);

/* Stretches the thing along its own axes before `t` places it. */
Transform transform_scale(const Transform *t, Vec3 factors);

/* `inner`, then `outer`. */
Transform transform_chain(const Transform *outer, const Transform *inner);

/* Undoes a transform that only turns and moves: a camera's place becomes its view. */
Transform transform_invert(const Transform *t);

#ifdef __cplusplus
}
#endif
