#include "tools/bake/shape.h"

#include <meshoptimizer.h>
#include <stdlib.h>

#include "tools/bake/memory.h"

uint32_t shape_add_vertex(ModelShape *shape, Vec3 at)
{
    shape->vertices =
        make_room(shape->vertices, shape->vertex_count, &shape->vertex_room, sizeof at);
    shape->vertices[shape->vertex_count] = at;
    return (uint32_t)shape->vertex_count++;
}

void shape_add_face(ModelShape *shape, Face face)
{
    shape->faces = make_room(shape->faces, shape->face_count, &shape->face_room, sizeof face);
    shape->faces[shape->face_count++] = face;
}

ModelShape shape_copy(const ModelShape *shape)
{
    ModelShape copy = {0};
    for (size_t i = 0; i < shape->vertex_count; i++)
        shape_add_vertex(&copy, shape->vertices[i]);
    for (size_t i = 0; i < shape->face_count; i++)
        shape_add_face(&copy, shape->faces[i]);
    return copy;
}

void shape_free(ModelShape *shape)
{
    free(shape->vertices);
    free(shape->faces);
    *shape = (ModelShape){0};
}

void shape_weld(ModelShape *shape)
{
    size_t count = 3 * shape->face_count;
    unsigned *corners = allocate(count, sizeof *corners);
    unsigned *renumbered = allocate(shape->vertex_count, sizeof *renumbered);
    for (size_t i = 0; i < count; i++)
        corners[i] = shape->faces[i / 3].corners[i % 3];
    /* The library compares bytes, and adding 0 turns -0 into it. */
    for (size_t i = 0; i < shape->vertex_count; i++)
        shape->vertices[i] = vec3_add(shape->vertices[i], vec3(0, 0, 0));
    size_t kept = meshopt_generateVertexRemap(renumbered, corners, count, shape->vertices,
                                              shape->vertex_count, sizeof(Vec3));
    meshopt_remapVertexBuffer(shape->vertices, shape->vertices, shape->vertex_count, sizeof(Vec3),
                              renumbered);
    shape->vertex_count = kept;
    for (size_t i = 0; i < count; i++)
        shape->faces[i / 3].corners[i % 3] = renumbered[corners[i]];
    free(corners);
    free(renumbered);
}

void shape_drop_empty_faces(ModelShape *shape)
{
    size_t kept = 0;
    for (size_t i = 0; i < shape->face_count; i++)
        if (vec3_length(face_span(shape, &shape->faces[i])) > 1e-10f)
            shape->faces[kept++] = shape->faces[i];
    shape->face_count = kept;
    shape_weld(shape);
}

void shape_transform(ModelShape *shape, const Transform *transform)
{
    for (size_t i = 0; i < shape->vertex_count; i++)
        shape->vertices[i] = transform_point(transform, shape->vertices[i]);
}

ShapeBox shape_box(const ModelShape *shape)
{
    Vec3 low = shape->vertices[0], high = low;
    for (size_t i = 0; i < shape->vertex_count; i++) {
        Vec3 at = shape->vertices[i];
        low = vec3(min_float(low.x, at.x), min_float(low.y, at.y), min_float(low.z, at.z));
        high = vec3(max_float(high.x, at.x), max_float(high.y, at.y), max_float(high.z, at.z));
    }
    return (ShapeBox){vec3_lerp(low, high, 0.5f), vec3_sub(high, low)};
}

Vec3 face_span(const ModelShape *shape, const Face *face)
{
    Vec3 first = shape->vertices[face->corners[0]];
    return vec3_cross(vec3_sub(shape->vertices[face->corners[2]], first),
                      vec3_sub(shape->vertices[face->corners[1]], first));
}

int shared_corners(const Face *a, const Face *b)
{
    int shared = 0;
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            shared += a->corners[i] == b->corners[j];
    return shared;
}

Vec3 face_centre(const ModelShape *shape, const Face *face)
{
    Vec3 sum = vec3_add(shape->vertices[face->corners[0]], shape->vertices[face->corners[1]]);
    return vec3_scale(vec3_add(sum, shape->vertices[face->corners[2]]), 1.0f / 3);
}

Plane face_plane(const ModelShape *shape, const Face *face)
{
    Vec3 normal = vec3_normalize(face_span(shape, face));
    return (Plane){normal, vec3_dot(normal, face_centre(shape, face))};
}

float shape_radius(const ModelShape *shape)
{
    float radius = 0;
    for (size_t i = 0; i < shape->vertex_count; i++)
        radius = max_float(radius, vec3_length(shape->vertices[i]));
    return radius;
}
