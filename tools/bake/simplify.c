/* The library keeps the borders between corners that lie at one place and yet differ. That may stop
 * it short, so each attempt tells fewer corners apart than the one before. */
#include "tools/bake/simplify.h"

#include <meshoptimizer.h>
#include <stdlib.h>
#include <string.h>

#include "tools/bake/memory.h"

typedef struct {
    int alike_within; /* Of 255. With 0 the texture stays, and otherwise faces become flat. */
    float most_error; /* The share of its size by which the shape may change */
    bool on_a_grid;   /* Merges even separate parts, and always reaches its aim */
} Attempt;

static const Attempt attempts[] = {
    {0, 0.015f, false}, {16, 0.05f, false}, {48, 0.05f, false}, {255, 0.1f, false}, {255, 1, true},
};

typedef struct {
    Vec3 at;
    Point uv;
    uint32_t vertex, kind;
} SimplifiedCorner;

typedef struct {
    const ModelShape *shape;
    const Paint *paint;
    SimplifiedCorner *corners; /* Each distinct one once */
    size_t corner_count;
    unsigned *indices; /* Of the corners: three for each old face */
    uint32_t *first;   /* For each corner, a place in `indices` that names it, counted from 1 */
    uint32_t *next;    /* For each such place, another that names the same corner, or 0 */
} Simplifying;

static uint8_t color_of(const Face *face, const Paint *paint)
{
    if (face->flags & FACE_FLAT)
        return face->color;
    int x = (int)((face->uv[0].x + face->uv[1].x + face->uv[2].x) / 3);
    int y = (int)((face->uv[0].y + face->uv[1].y + face->uv[2].y) / 3);
    return paint->texels[y * TEXTURE_SIZE + x];
}

static void list_corners(Simplifying *work, int alike_within)
{
    const Color *palette = work->paint->palette;
    uint32_t kinds[TEXTURE_MAX_COLORS] = {0};
    for (int i = 0; i < work->paint->color_count; i++)
        while (color_difference(palette[kinds[i]], palette[i]) > alike_within)
            kinds[i]++;

    size_t count = 3 * work->shape->face_count;
    for (size_t i = 0; i < count; i++) {
        const Face *face = &work->shape->faces[i / 3];
        uint32_t vertex = face->corners[i % 3];
        SimplifiedCorner corner = {work->shape->vertices[vertex], face->uv[i % 3], vertex,
                                   (uint32_t)face->flags << 8 | face->color};
        if (alike_within > 0)
            corner =
                (SimplifiedCorner){corner.at, {0, 0}, vertex, kinds[color_of(face, work->paint)]};
        work->corners[i] = corner;
    }
    work->corner_count = meshopt_generateVertexRemap(work->indices, NULL, count, work->corners,
                                                     count, sizeof(SimplifiedCorner));
    meshopt_remapVertexBuffer(work->corners, work->corners, count, sizeof(SimplifiedCorner),
                              work->indices);
    memset(work->first, 0, count * sizeof *work->first);
    for (uint32_t i = 0; i < count; i++) {
        work->next[i + 1] = work->first[work->indices[i]];
        work->first[work->indices[i]] = i + 1;
    }
}

/* Of the old faces round a corner of a new one, that which lies most nearly under it. */
static const Face *face_under(const Simplifying *work, const Face *face, unsigned corner)
{
    const ModelShape *shape = work->shape;
    Vec3 at = work->corners[corner].at, normal = face_plane(shape, face).normal;
    Vec3 inwards = vec3_normalize(vec3_sub(face_centre(shape, face), at));
    const Face *best = shape->faces;
    float best_score = -3;
    for (uint32_t place = work->first[corner]; place; place = work->next[place]) {
        const Face *old = &shape->faces[(place - 1) / 3];
        float score = vec3_dot(normal, face_plane(shape, old).normal) +
                      vec3_dot(inwards, vec3_normalize(vec3_sub(face_centre(shape, old), at)));
        if (score > best_score) {
            best_score = score;
            best = old;
        }
    }
    return best;
}

/* It looks as most of its corners did. */
static Face new_face(const Simplifying *work, const unsigned corners[3], bool keeps_texture)
{
    Face face = {0};
    for (int i = 0; i < 3; i++) {
        face.corners[i] = work->corners[corners[i]].vertex;
        face.uv[i] = work->corners[corners[i]].uv;
    }
    const Face *under[3];
    for (int i = 0; i < 3; i++)
        under[i] = face_under(work, &face, corners[i]);
    const Face *old = under[color_of(under[1], work->paint) == color_of(under[2], work->paint)];
    face.flags = keeps_texture ? old->flags : old->flags | FACE_FLAT;
    face.color = face.flags & FACE_FLAT ? color_of(old, work->paint) : 0;
    return face;
}

static void add_fewer_faces(const ModelShape *shape, const Paint *paint, size_t most,
                            ModelShape *result)
{
    size_t count = 3 * shape->face_count, kept;
    Simplifying work = {
        .shape = shape,
        .paint = paint,
        .corners = allocate(count, sizeof(SimplifiedCorner)),
        .indices = allocate(count, sizeof(unsigned)),
        .first = allocate(count, sizeof(uint32_t)),
        .next = allocate(count + 1, sizeof(uint32_t)),
    };
    unsigned *indices = allocate(count, sizeof *indices);
    const float *places = &work.corners->at.x;
    const Attempt *attempt = attempts;
    for (;; attempt++) {
        list_corners(&work, attempt->alike_within);
        if (attempt->on_a_grid)
            kept = meshopt_simplifySloppy(indices, work.indices, count, places, work.corner_count,
                                          sizeof(SimplifiedCorner), 3 * most, attempt->most_error,
                                          NULL);
        else
            kept =
                meshopt_simplify(indices, work.indices, count, places, work.corner_count,
                                 sizeof(SimplifiedCorner), 3 * most, attempt->most_error, 0, NULL);
        if (kept <= 3 * most || attempt->on_a_grid)
            break;
    }
    for (size_t i = 0; i < kept; i += 3)
        shape_add_face(result, new_face(&work, &indices[i], attempt->alike_within == 0));
    free(indices);
    free(work.corners);
    free(work.indices);
    free(work.first);
    free(work.next);
}

ModelShape simplify(const ModelShape *shape, const Paint *paint, size_t most)
{
    ModelShape result = shape_copy(shape);
    if (shape->face_count > most) {
        result.face_count = 0;
        add_fewer_faces(shape, paint, most, &result);
    }
    shape_drop_empty_faces(&result);
    return result;
}
