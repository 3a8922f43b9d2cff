#include "tools/bake/sides.h"

#include <stdlib.h>
#include <string.h>

#include "base/shorthand.h"
#include "tools/bake/memory.h"
#include "tools/bake/view.h"

enum { VIEW_SIZE = 128, STRAY_PIXELS = 2 };

typedef struct {
    uint32_t pixels[2]; /* That showed the front, and the back */
} SideCount;

static SideCount *count_sides(const ModelShape *shape, Report *report)
{
    SideCount *counts = allocate(shape->face_count, sizeof *counts);
    ViewFrame frame = view_frame(shape, VIEW_SIZE);
    /* Many models have no underside, and from below show their backs. */
    for (int number = 0; number < UPPER_VIEW_COUNT; number++) {
        report_progress(report, "finding its outside", number, UPPER_VIEW_COUNT);
        View view = view_render(shape, frame, standard_viewpoint(number));
        for (int i = 0; i < view.size * view.size; i++) {
            uint32_t face = view.faces[i];
            if (face != NO_FACE)
                counts[face]
                    .pixels[vec3_dot(face_span(shape, &shape->faces[face]), view.ahead) > 0]++;
        }
        view_free(&view);
    }
    return counts;
}

static uint32_t part_of(uint32_t *parents, uint32_t vertex)
{
    while (parents[vertex] != vertex)
        vertex = parents[vertex] = parents[parents[vertex]];
    return vertex;
}

/* Joins the vertices into connected parts. */
static uint32_t *find_parts(const ModelShape *shape)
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

/* Whether over one pixel in `among` showed the side that is to be the back. A few always do, at
 * its edges. */
static bool shows_back(const SideCount *seen, bool inside_out, uint32_t among)
{
    return seen->pixels[!inside_out] > seen->pixels[inside_out] / among + STRAY_PIXELS;
}

void mend_sides(ModelShape *shape, Report *report)
{
    size_t count = shape->face_count;
    SideCount *counts = count_sides(shape, report);
    SideCount *part_counts = allocate(shape->vertex_count, sizeof *part_counts);
    uint32_t *parents = find_parts(shape);
    for (size_t i = 0; i < count; i++) {
        SideCount *part = &part_counts[part_of(parents, shape->faces[i].corners[0])];
        part->pixels[0] += counts[i].pixels[0];
        part->pixels[1] += counts[i].pixels[1];
    }
    Face *faces = memcpy(allocate(count, sizeof *faces), shape->faces, count * sizeof *faces);
    shape->face_count = 0;
    for (size_t i = 0; i < count; i++) {
        const SideCount *own = &counts[i],
                        *part = &part_counts[part_of(parents, faces[i].corners[0])];
        bool inside_out = part->pixels[1] > part->pixels[0] + STRAY_PIXELS;
        Face face = inside_out ? turned_over(faces[i]) : faces[i];
        shape_add_face(shape, face);
        /* Views miss some small faces, so a part that shows much of its back gets a whole one. */
        if (shows_back(part, inside_out, 8) || shows_back(own, inside_out, 32))
            shape_add_face(shape, turned_over(face));
    }
    shape_weld(shape);
    free(faces);
    free(counts);
    free(part_counts);
    free(parents);
}

/* Whether a point is on or before the surface that the view shows at one of the pixels round it. */
static bool is_near_surface(const View *view, Vec3 point)
{
    Vec3 at = transform_point(&view->to_pixels, point);
    int pixel = (int)(at.y - 0.5f) * view->size + (int)(at.x - 0.5f);
    const float *above = view->depths + pixel, *below = above + view->size;
    return at.z <= max_float(max_float(above[0], above[1]), max_float(below[0], below[1])) + 0.5f;
}

void drop_hidden_faces(ModelShape *shape, Report *report)
{
    bool *face_shows = allocate(shape->face_count, sizeof(bool));
    bool *vertex_shows = allocate(shape->vertex_count, sizeof(bool));
    ViewFrame frame = view_frame(shape, 2 * VIEW_SIZE);
    for (int number = 0; number < VIEW_COUNT; number++) {
        report_progress(report, "finding what is hidden", number, VIEW_COUNT);
        View view = view_render(shape, frame, standard_viewpoint(number));
        for (int i = 0; i < view.size * view.size; i++)
            if (view.faces[i] != NO_FACE)
                face_shows[view.faces[i]] = true;
        /* A small face can fall between the pixels of every view. */
        for (size_t i = 0; i < shape->vertex_count; i++)
            vertex_shows[i] = vertex_shows[i] || is_near_surface(&view, shape->vertices[i]);
        view_free(&view);
    }
    size_t kept = 0;
    for (size_t i = 0; i < shape->face_count; i++) {
        const uint32_t *corners = shape->faces[i].corners;
        if (face_shows[i] ||
            (vertex_shows[corners[0]] && vertex_shows[corners[1]] && vertex_shows[corners[2]]))
            shape->faces[kept++] = shape->faces[i];
    }
    /* Specks far apart may all be missed. */
    shape->face_count = kept > 0 ? kept : shape->face_count;
    shape_weld(shape);
    free(face_shows);
    free(vertex_shows);
}
