/* Surface nets give a surface that lies a little way off the model, so it bridges gaps and has no
 * thin places. Its planes are then moved back by that much. Those of a rounded edge all meet on
 * the model's own sharp one, which is where simplifying will put its vertices. */
#include "tools/bake/skin/wrap.h"

#include <stdlib.h>

#include "tools/bake/memory.h"
#include "tools/bake/skin/field.h"

/* Shares of the field's offset. What is left keeps the two sides of a sheet apart. */
static const float PLANE_RETURN = 0.9f, VERTEX_RETURN = 0.7f;

static const float UNSEEN_WEIGHT = 0.006f; /* Against 1 for a face that every view would see */
static const float LAMP_EDGE_WEIGHT = 1;

typedef struct {
    const Survey *survey;
    Field field;
    ModelShape shape;
    uint32_t *vertex_of; /* For each cell, by its lowest corner: its vertex, counted from 1 */
    bool *on_lamp;       /* For each vertex */
    size_t lamp_room;
} Wrapping;

static int corner_of(const Field *field, int cell, int corner)
{
    return cell + (corner & 1) + (corner >> 1 & 1) * field->strides[1] +
           (corner >> 2) * field->strides[2];
}

/* It lies at the mean of the places where the surface crosses the cell's edges. */
static uint32_t vertex_in(Wrapping *wrapping, int cell)
{
    const Field *field = &wrapping->field;
    if (wrapping->vertex_of[cell])
        return wrapping->vertex_of[cell] - 1;
    Vec3 sum = {0, 0, 0};
    int crossings = 0, lamps = 0;
    for (int edge = 0; edge < 8 * 3; edge++) {
        int corner = edge / 3, axis = edge % 3;
        if (corner >> axis & 1)
            continue;
        int from = corner_of(field, cell, corner), to = from + field->strides[axis];
        float here = field->distances[from], there = field->distances[to];
        if ((here > 0) == (there > 0))
            continue;
        sum = vec3_add(sum, vec3_lerp(field_point(field, from), field_point(field, to),
                                      here / (here - there)));
        crossings++;
        uint32_t face = field->nearest[here > 0 ? from : to];
        lamps += face != NO_FACE && wrapping->survey->source->shape.faces[face].flags & FACE_LAMP;
    }
    uint32_t vertex = shape_add_vertex(&wrapping->shape, vec3_scale(sum, 1 / (float)crossings));
    wrapping->on_lamp = make_room(wrapping->on_lamp, vertex, &wrapping->lamp_room, sizeof(bool));
    wrapping->on_lamp[vertex] = 2 * lamps > crossings;
    wrapping->vertex_of[cell] = vertex + 1;
    return vertex;
}

/* Joins the four cells round an edge that the surface crosses. */
static void add_quad(Wrapping *wrapping, int point, int axis, bool faces_along)
{
    const int *strides = wrapping->field.strides;
    int first = strides[(axis + 1) % 3], second = strides[(axis + 2) % 3];
    const int cells[4] = {point, point - second, point - first - second, point - first};
    uint32_t at[4];
    for (int i = 0; i < 4; i++)
        at[i] = vertex_in(wrapping, cells[faces_along ? i : 3 - i]);
    shape_add_face(&wrapping->shape, (Face){.corners = {at[0], at[1], at[2]}});
    shape_add_face(&wrapping->shape, (Face){.corners = {at[0], at[2], at[3]}});
}

/* How much of the looking that a car gets falls on a place. */
static float exposure(const Survey *survey, const float weights[VIEW_COUNT], Vec3 at)
{
    float seen = 0, all = 0;
    for (int i = 0; i < VIEW_COUNT; i++) {
        seen += survey_reaches(&survey->views[i], at) ? weights[i] : 0;
        all += weights[i];
    }
    return UNSEEN_WEIGHT + seen / all;
}

/* A lamp lights up by whole faces, so planes across its outline keep an edge along that. */
static void hold_lamp_outline(const Wrapping *wrapping, const Face *face, float weight,
                              Quadric *quadrics)
{
    const Vec3 *vertices = wrapping->shape.vertices;
    for (int i = 0; i < 3; i++) {
        uint32_t a = face->corners[i], b = face->corners[(i + 1) % 3];
        if (wrapping->on_lamp[a] == wrapping->on_lamp[b])
            continue;
        Vec3 across = vec3_normalize(vec3_sub(vertices[b], vertices[a]));
        Plane plane = {across, vec3_dot(across, vec3_lerp(vertices[a], vertices[b], 0.5f))};
        quadric_add_plane(&quadrics[a], plane, weight * LAMP_EDGE_WEIGHT);
        quadric_add_plane(&quadrics[b], plane, weight * LAMP_EDGE_WEIGHT);
    }
}

static Quadric *return_to_model(Wrapping *wrapping)
{
    ModelShape *shape = &wrapping->shape;
    Quadric *quadrics = allocate(shape->vertex_count, sizeof *quadrics);
    Vec3 *normals = allocate(shape->vertex_count, sizeof *normals);
    float *exposures = allocate(shape->vertex_count, sizeof *exposures), weights[VIEW_COUNT];
    for (int i = 0; i < VIEW_COUNT; i++)
        weights[i] = standard_viewpoint(i).weight;
    for (size_t i = 0; i < shape->vertex_count; i++)
        exposures[i] = exposure(wrapping->survey, weights, shape->vertices[i]);
    for (const Face *face = shape->faces; face != shape->faces + shape->face_count; face++) {
        Vec3 span = face_span(shape, face);
        Plane plane = face_plane(shape, face);
        plane.offset -= PLANE_RETURN * wrapping->field.offset;
        for (int i = 0; i < 3; i++) {
            uint32_t vertex = face->corners[i];
            quadric_add_plane(&quadrics[vertex], plane, vec3_length(span) * exposures[vertex]);
            normals[vertex] = vec3_add(normals[vertex], span);
        }
        hold_lamp_outline(wrapping, face, vec3_length(span) * exposures[face->corners[0]],
                          quadrics);
    }
    for (size_t i = 0; i < shape->vertex_count; i++)
        shape->vertices[i] =
            vec3_sub(shape->vertices[i], vec3_scale(vec3_normalize(normals[i]),
                                                    VERTEX_RETURN * wrapping->field.offset));
    free(normals);
    free(exposures);
    return quadrics;
}

Collapser *wrap_model(const Survey *survey)
{
    Wrapping wrapping = {.survey = survey, .field = field_measure(survey)};
    const Field *field = &wrapping.field;
    int count = field->strides[2] * field->size[2];
    wrapping.vertex_of = allocate(count, sizeof(uint32_t));
    for (int point = 0; point < count - field->strides[2]; point++) {
        bool outside = field->distances[point] > 0;
        for (int axis = 0; axis < 3; axis++)
            if (outside != (field->distances[point + field->strides[axis]] > 0))
                add_quad(&wrapping, point, axis, !outside);
    }
    Quadric *quadrics = return_to_model(&wrapping);
    field_free(&wrapping.field);
    free(wrapping.vertex_of);
    free(wrapping.on_lamp);
    return collapser_new(wrapping.shape, quadrics);
}
