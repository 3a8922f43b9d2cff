#include "tools/bake/sides.h"

#include <stdlib.h>
#include <string.h>

#include "base/shorthand.h"
#include "tools/bake/memory.h"

enum { VIEWS = 64, RAYS = 128 /* Each way, in each view */, STRAY_RAYS = 2 };

static const float GOLDEN_ANGLE = 2.399963f;
/* The sine of an elevation. Many models have no underside, and from lower down show their backs. */
static const float LOWEST_VIEW = -0.2f;
static const float FRONT_BIAS =
    0.05f; /* In rays' spacings: a front wins over a back at its place */

typedef struct {
    uint32_t rays[2]; /* That struck the front, and the back */
    bool seen_from_below;
} Tally;

typedef struct {
    float distance;
    Tally *tally; /* Of the first face that it meets, or NULL */
    bool back;
} Ray;

static float side_of(Vec3 a, Vec3 b, float x, float y)
{
    return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
}

/* The rays run along z, from the whole numbers of x and y. */
static void meet_face(Ray *rays, Vec3 a, Vec3 b, Vec3 c, Tally *tally)
{
    float area = side_of(a, b, c.x, c.y);
    if (area == 0)
        return;
    bool back = area < 0;
    int left = (int)min_float(a.x, min_float(b.x, c.x)) + 1;
    int right = (int)max_float(a.x, max_float(b.x, c.x));
    int bottom = (int)min_float(a.y, min_float(b.y, c.y)) + 1;
    int top = (int)max_float(a.y, max_float(b.y, c.y));
    float scale = 1 / area;
    for (int y = bottom; y <= top; y++) {
        for (int x = left; x <= right; x++) {
            float of_a = side_of(b, c, (float)x, (float)y) * scale;
            float of_b = side_of(c, a, (float)x, (float)y) * scale;
            float of_c = side_of(a, b, (float)x, (float)y) * scale;
            if (of_a < 0 || of_b < 0 || of_c < 0)
                continue;
            float distance = of_a * a.z + of_b * b.z + of_c * c.z + (back ? FRONT_BIAS : 0);
            Ray *ray = &rays[y * RAYS + x];
            if (!ray->tally || distance < ray->distance)
                *ray = (Ray){distance, tally, back};
        }
    }
}

static Tally *look_from_all_round(const Shape *shape)
{
    Tally *tallies = allocate(shape->face_count, sizeof *tallies);
    Vec3 *seen = allocate(shape->vertex_count, sizeof *seen);
    Ray *rays = allocate((size_t)RAYS * RAYS, sizeof *rays);
    float radius = shape_radius(shape), middle = RAYS / 2.0f;
    for (int number = 0; number < VIEWS; number++) {
        float height = lerp(-1, 1, ((float)number + 0.5f) / VIEWS);
        float pitch = -arc_tangent(height, square_root(1 - height * height));
        Transform eye = transform_place(vec3(0, 0, 0), GOLDEN_ANGLE * (float)number, pitch, 0);
        Transform view = transform_invert(&eye);
        for (size_t i = 0; i < shape->vertex_count; i++) {
            Vec3 at = vec3_scale(shape->vertices[i], (middle - 1) / radius);
            seen[i] = vec3_add(transform_point(&view, at), vec3(middle, middle, 0));
        }
        for (size_t i = 0; i < shape->face_count; i++) {
            const uint32_t *corners = shape->faces[i].corners;
            meet_face(rays, seen[corners[0]], seen[corners[1]], seen[corners[2]], &tallies[i]);
        }
        for (int i = 0; i < RAYS * RAYS; i++) {
            if (rays[i].tally && height >= LOWEST_VIEW)
                rays[i].tally->rays[rays[i].back]++;
            else if (rays[i].tally)
                rays[i].tally->seen_from_below = true;
            rays[i].tally = NULL;
        }
    }
    free(seen);
    free(rays);
    return tallies;
}

static uint32_t part_of(uint32_t *parents, uint32_t vertex)
{
    while (parents[vertex] != vertex)
        vertex = parents[vertex] = parents[parents[vertex]];
    return vertex;
}

/* Joins the vertices into connected parts. */
static uint32_t *find_parts(const Shape *shape)
{
    uint32_t *parents = allocate(shape->vertex_count, sizeof *parents);
    for (uint32_t i = 0; i < shape->vertex_count; i++)
        parents[i] = i;
    for (size_t i = 0; i < shape->face_count; i++) {
        const uint32_t *corners = shape->faces[i].corners;
        uint32_t part = part_of(parents, corners[0]);
        parents[part_of(parents, corners[1])] = part;
        parents[part_of(parents, corners[2])] = part;
    }
    return parents;
}

static Face turned_over(Face face)
{
    Face back = face;
    for (int i = 1; i < 3; i++) {
        back.corners[i] = face.corners[3 - i];
        back.uv[i] = face.uv[3 - i];
    }
    return back;
}

/* Whether over one ray in `among` struck the side that is to be the back. A few always do, where
 * they graze an edge. */
static bool shows_back(const Tally *tally, bool inside_out, uint32_t among)
{
    return tally->rays[!inside_out] > tally->rays[inside_out] / among + STRAY_RAYS;
}

void mend_sides(Shape *shape, bool sparing)
{
    size_t count = shape->face_count;
    Tally *tallies = look_from_all_round(shape);
    Tally *part_tallies = allocate(shape->vertex_count, sizeof *part_tallies);
    uint32_t *parents = find_parts(shape);
    for (size_t i = 0; i < count; i++) {
        Tally *part = &part_tallies[part_of(parents, shape->faces[i].corners[0])];
        part->rays[0] += tallies[i].rays[0];
        part->rays[1] += tallies[i].rays[1];
    }
    Face *faces = memcpy(allocate(count, sizeof *faces), shape->faces, count * sizeof *faces);
    shape->face_count = 0;
    for (size_t i = 0; i < count; i++) {
        const Tally *own = &tallies[i],
                    *part = &part_tallies[part_of(parents, faces[i].corners[0])];
        if (sparing && !own->rays[0] && !own->rays[1] && !own->seen_from_below)
            continue;
        bool inside_out = part->rays[1] > part->rays[0] + STRAY_RAYS;
        Face face = inside_out ? turned_over(faces[i]) : faces[i];
        shape_add_face(shape, face);
        /* Rays miss some small faces, so a part that shows much of its back gets a whole one. */
        if (shows_back(part, inside_out, 8) || shows_back(own, inside_out, 32))
            shape_add_face(shape, turned_over(face));
    }
    shape_weld(shape);
    free(faces);
    free(tallies);
    free(part_tallies);
    free(parents);
}
