#include "tools/bake/pack.h"

#include <math.h>
#include <string.h>

#include "tools/bake/memory.h"

static MeshFace pack_face(const ModelShape *shape, const Face *face)
{
    Vec3 normal = vec3_length(face->shading) > 0 ? face->shading : face_span(shape, face);
    normal = vec3_scale(vec3_normalize(normal), 127);
    MeshFace packed = {
        .normal = {(int8_t)lroundf(normal.x), (int8_t)lroundf(normal.y), (int8_t)lroundf(normal.z)},
        .flags = face->flags,
    };
    for (int i = 0; i < 3; i++) {
        packed.corners[i] = (uint16_t)face->corners[i];
        packed.uv[i][0] = (uint8_t)round_to_int(2 * face->uv[i].x);
        packed.uv[i][1] = (uint8_t)round_to_int(2 * face->uv[i].y);
    }
    if (face->flags & FACE_FLAT)
        packed.uv[0][0] = face->color;
    return packed;
}

static void *append(char **end, const void *bytes, size_t size)
{
    void *start = size ? memcpy(*end, bytes, size) : NULL;
    *end += size;
    return start;
}

Mesh *pack_mesh(const ModelShape *shape, const Paint *paint, const Order *order)
{
    size_t vertices = shape->vertex_count * sizeof(Vec3), steps = order->count * sizeof(MeshStep);
    size_t colors = paint->color_count * sizeof(Color);
    Mesh *mesh = allocate(sizeof *mesh + vertices + steps + colors +
                              shape->face_count * sizeof(MeshFace) + TEXEL_COUNT,
                          1);
    char *end = (char *)(mesh + 1);
    mesh->vertices = append(&end, shape->vertices, vertices);
    mesh->steps = append(&end, order->steps, steps);
    mesh->palette = append(&end, paint->palette, colors);
    mesh->faces = (MeshFace *)end;
    bool textured = false;
    for (size_t i = 0; i < shape->face_count; i++) {
        MeshFace face = pack_face(shape, &shape->faces[i]);
        append(&end, &face, sizeof face);
        textured |= !(face.flags & FACE_FLAT);
    }
    mesh->texels = textured ? (uint8_t *)end : NULL;
    for (int i = 0; i < TEXEL_COUNT; i++)
        ((uint8_t *)end)[i] = (uint8_t)(2 * paint->texels[i]);
    mesh->vertex_count = (uint16_t)shape->vertex_count;
    mesh->face_count = (uint16_t)shape->face_count;
    mesh->color_count = (uint16_t)paint->color_count;
    mesh->step_count = (uint16_t)order->count;
    mesh->radius = shape_radius(shape);
    return mesh;
}
