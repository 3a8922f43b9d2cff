/* A model's triangles while the importer works on them. */
#pragma once

#include "scene/mesh.h"

typedef struct {
    uint32_t corners[3];
    Point uv[3]; /* As read, in its picture's widths and heights; once painted, in texels */
    uint8_t flags, color; /* Once painted: as a MeshFace's, and a flat face's palette index */
} Face;

/* All zeros is an empty one. */
typedef struct {
    Vec3 *vertices;
    Face *faces;
    size_t vertex_count, face_count;
    size_t vertex_room, face_room;
} Shape;

typedef struct {
    Vec3 normal; /* One long */
    float offset;
} Plane;

uint32_t shape_add_vertex(Shape *shape, Vec3 at);
void shape_add_face(Shape *shape, Face face);
void shape_free(Shape *shape);

/* Joins vertices that lie at one place, drops unused ones, and numbers them in order of use. */
void shape_weld(Shape *shape);

/* How far from the origin its farthest vertex is. */
float shape_radius(const Shape *shape);

/* Points outwards, and is twice as long as the face is large. */
Vec3 face_span(const Shape *shape, const Face *face);

Vec3 face_centre(const Shape *shape, const Face *face);
Plane face_plane(const Shape *shape, const Face *face);

/* Positive in front. */
static inline float plane_distance(const Plane *plane, Vec3 point)
{
    return vec3_dot(plane->normal, point) - plane->offset;
}
