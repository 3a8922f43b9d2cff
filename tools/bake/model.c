#include "tools/bake/model.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tools/bake/memory.h"
#include "tools/bake/order.h"
#include "tools/bake/sides.h"
#include "tools/bake/simplify.h"

enum {
    MOST_GROWTH = 10,      /* By cutting: how many faces each one may become */
    MOST_TO_SPARE = 2000,  /* Up to here, faces are so large that one that was not seen is hidden */
    DETAIL_IN_HAND = 5000, /* Faces beyond the aim, from which each attempt starts */
};

static const float LEAST_SLACK = 0.003f; /* Metres: under a pixel of a car that fills 1080p */

/* The box that a car fills in at least one direction, in metres. */
static const Vec3 CAR_SIZE = {2.3f, 2.0f, 4.4f};

static void move_and_scale(Shape *shape, Vec3 origin, float scale)
{
    for (size_t i = 0; i < shape->vertex_count; i++)
        shape->vertices[i] = vec3_scale(vec3_sub(shape->vertices[i], origin), scale);
}

static void turn(Shape *shape, double degrees)
{
    /* Quarter turns are exact, so that planes along the axes stay along them. */
    double radians = fmod(degrees, 360) * acos(-1) / 180;
    bool square = fmod(degrees, 90) == 0;
    float s = (float)(square ? round(sin(radians)) : sin(radians));
    float c = (float)(square ? round(cos(radians)) : cos(radians));
    for (size_t i = 0; i < shape->vertex_count; i++) {
        Vec3 at = shape->vertices[i];
        shape->vertices[i] = vec3(c * at.x + s * at.z, at.y, c * at.z - s * at.x);
    }
}

static void fit(Shape *shape, const ModelOptions *options)
{
    turn(shape, options->turn);
    Vec3 low = shape->vertices[0], high = low;
    for (size_t i = 0; i < shape->vertex_count; i++) {
        Vec3 at = shape->vertices[i];
        low = vec3(min_float(low.x, at.x), min_float(low.y, at.y), min_float(low.z, at.z));
        high = vec3(max_float(high.x, at.x), max_float(high.y, at.y), max_float(high.z, at.z));
    }
    Vec3 centre = vec3_lerp(low, high, 0.5f), size = vec3_sub(high, low);
    float share =
        max_float(size.x / CAR_SIZE.x, max_float(size.y / CAR_SIZE.y, size.z / CAR_SIZE.z));
    if (options->fit == FIT_CAR)
        centre.y = low.y;
    move_and_scale(shape, centre, 1 / max_float(share, 1e-15f));
    if (options->fit == FIT_SPHERE)
        move_and_scale(shape, vec3(0, 0, 0), 1 / max_float(shape_radius(shape), 1e-15f));
}

static void drop_empty_faces(Shape *shape)
{
    size_t kept = 0;
    for (size_t i = 0; i < shape->face_count; i++)
        if (vec3_length(face_span(shape, &shape->faces[i])) > 1e-10f)
            shape->faces[kept++] = shape->faces[i];
    shape->face_count = kept;
    shape_weld(shape);
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Adding backs and cutting make more faces. Until the result fits, it gives up a little more of the
 * detail, and of the order's exactness. */
static Shape make_drawable(const Shape *whole, const Paint *paint, size_t budget, Order *order,
                           bool *simplified)
{
    size_t most = least(budget, MOST_GROWTH * (whole->face_count + MODEL_CONSOLE_BUDGET));
    size_t target = least(budget, MODEL_FULL_DETAIL);
    Shape rough = simplify(whole, paint, least(target + DETAIL_IN_HAND, MODEL_FULL_DETAIL));
    for (float slack = LEAST_SLACK;;) {
        Shape shape = simplify(&rough, paint, target);
        *simplified = shape.face_count < whole->face_count;
        drop_empty_faces(&shape);
        size_t start = shape.face_count;
        if (start > 0)
            mend_sides(&shape, budget <= MOST_TO_SPARE);
        if (order_faces(&shape, most, slack, order)) {
            shape_free(&rough);
            return shape;
        }
        target = (shape.face_count > most ? start * most / shape.face_count : target) * 95 / 100;
        slack *= 2.5f;
        shape_free(&shape);
    }
}

static MeshFace pack_face(const Shape *shape, const Face *face)
{
    Vec3 normal = vec3_scale(face_plane(shape, face).normal, 127);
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

static Mesh *pack(const Shape *shape, const Paint *paint, const Order *order)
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

/* Whether its faces spread over a picture, and do not just pick colours from one. */
static bool wears_a_skin(const Shape *shape)
{
    double area = 0;
    for (size_t i = 0; i < shape->face_count; i++) {
        const Point *uv = shape->faces[i].uv;
        area += fabsf((uv[1].x - uv[0].x) * (uv[2].y - uv[0].y) -
                      (uv[2].x - uv[0].x) * (uv[1].y - uv[0].y)) /
                2;
    }
    return area > 0.2;
}

static Mesh *convert(Source *source, const char *path, const ModelOptions *options,
                     Problem *problem)
{
    Paint paint;
    Order order = {0};
    bool simplified = false;
    shape_weld(&source->shape);
    fit(&source->shape, options);
    size_t budget = options->budget ? least(options->budget, UINT16_MAX) : UINT16_MAX;
    /* Flat faces among textured ones make borders, which would cost a simplified skin its texture.
     */
    bool too_many = source->shape.face_count > least(budget, MODEL_FULL_DETAIL);
    paint_faces(source, options->keep_faces || (too_many && wears_a_skin(&source->shape)), &paint);
    drop_empty_faces(&source->shape);
    if (source->shape.face_count == 0) {
        problem_set(problem, "%s has no face with any area", path);
        return NULL;
    }
    Shape shape = options->keep_faces
                      ? simplify(&source->shape, &paint, least(budget, UINT16_MAX / 3))
                      : make_drawable(&source->shape, &paint, budget, &order, &simplified);
    Mesh *mesh = shape.face_count ? pack(&shape, &paint, &order) : NULL;
    if (!mesh)
        problem_set(problem, "nothing is left of %s at %zu triangles", path, budget);
    else if (simplified)
        print_line(stderr, "camber: simplified %s from %zu triangles to %zu", path,
                   source->shape.face_count, shape.face_count);
    shape_free(&shape);
    free(order.steps);
    return mesh;
}

Mesh *model_load(const char *path, const ModelOptions *options)
{
    Source source;
    Problem problem;
    Mesh *mesh = NULL;
    if (source_read(&source, path, options, &problem))
        mesh = convert(&source, path, options, &problem);
    if (!mesh)
        print_line(stderr, "camber: %s", problem.text);
    source_free(&source);
    return mesh;
}
