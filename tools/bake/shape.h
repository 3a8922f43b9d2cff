/* A model's triangles while the importer works on them. */
#pragma once

#include "base/maths.h"
#include "scene/mesh.h"

typedef struct {
    uint32_t corners[3];
    uint32_t number;      /* Which face of the source it is, or is a part of */
    Point uv[3];          /* In its image's pixels; once painted, in texels */
    Vec3 shading;         /* The normal by which it is lit, or zero for its own */
    uint8_t flags, color; /* Once painted: as a MeshFace's, and a flat face's palette index */
} Face;

/* All zeros is an empty one. */
typedef struct {
    Vec3 *vertices;
    Face *faces;
    size_t vertex_count, face_count;
    size_t vertex_room, face_room;
} ModelShape;

typedef struct {
    Vec3 normal; /* One long */
    float offset;
} Plane;

typedef struct {
    Vec3 centre, size;
} ShapeBox;

uint32_t shape_add_vertex(ModelShape *shape, Vec3 at);
void shape_add_face(ModelShape *shape, Face face);
ModelShape shape_copy(const ModelShape *shape);
void shape_free(ModelShape *shape);

/* Joins vertices that lie at one place, drops unused ones, and numbers them in order of use. */
void shape_weld(ModelShape *shape);

/* Drops the faces that have no area at a car's size, and welds the rest. */
void shape_drop_empty_faces(ModelShape *shape);

void shape_transform(ModelShape *shape, const Transform *transform);

/* Of its vertices, of which it has some. */
ShapeBox shape_box(const ModelShape *shape);

/* How far from the origin its farthest vertex is. */
float shape_radius(const ModelShape *shape);

/* Points outwards, and is twice as long as the face is large. */
Vec3 face_span(const ModelShape *shape, const Face *face);

/* Two if they share an edge. */
int shared_corners(const Face *a, const Face *b);

Vec3 face_centre(const ModelShape *shape, const Face *face);
Plane face_plane(const ModelShape *shape, const Face *face);

/* Positive in front. */
static inline float plane_distance(const Plane *plane, Vec3 point)
{
    return vec3_dot(plane->normal, point) - plane->offset;
}
