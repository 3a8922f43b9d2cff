#include "tools/bake/shape.h"

#include <meshoptimizer.h>
#include <stdlib.h>

#include "tools/bake/memory.h"

uint32_t shape_add_vertex(Shape *shape, Vec3 at)
{
    shape->vertices =
        make_room(shape->vertices, shape->vertex_count, &shape->vertex_room, sizeof at);
    shape->vertices[shape->vertex_count] = at;
    return (uint32_t)shape->vertex_count++;
}

void shape_add_face(Shape *shape, Face face)
{
    shape->faces = make_room(shape->faces, shape->face_count, &shape->face_room, sizeof face);
    shape->faces[shape->face_count++] = face;
}

void shape_free(Shape *shape)
{
    free(shape->vertices);
    free(shape->faces);
    *shape = (Shape){0};
}

void shape_weld(Shape *shape)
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

Vec3 face_span(const Shape *shape, const Face *face)
{
    Vec3 first = shape->vertices[face->corners[0]];
    return vec3_cross(vec3_sub(shape->vertices[face->corners[2]], first),
                      vec3_sub(shape->vertices[face->corners[1]], first));
}

Vec3 face_centre(const Shape *shape, const Face *face)
{
    Vec3 sum = vec3_add(shape->vertices[face->corners[0]], shape->vertices[face->corners[1]]);
    return vec3_scale(vec3_add(sum, shape->vertices[face->corners[2]]), 1.0f / 3);
}

Plane face_plane(const Shape *shape, const Face *face)
{
    Vec3 normal = vec3_normalize(face_span(shape, face));
    return (Plane){normal, vec3_dot(normal, face_centre(shape, face))};
}

float shape_radius(const Shape *shape)
{
    float radius = 0;
    for (size_t i = 0; i < shape->vertex_count; i++)
        radius = max_float(radius, vec3_length(shape->vertices[i]));
    return radius;
}
