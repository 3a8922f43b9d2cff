#include "tools/bake/fit.h"

#include <math.h>

#include "tools/bake/heading.h"

/* The box that a car fills in at least one direction, in metres. */
static const Vec3 CAR_SIZE = {2.3f, 2.0f, 4.4f};

static const float FLOOR_SHARE = 0.02f; /* Of the height: a floor lies wholly below that */
static const float LEAST_FLOOR = 1.5f;  /* Times the ground that the rest covers */

static const Transform FROM_Z_UP = {.x = {1, 0, 0}, .y = {0, 0, -1}, .z = {0, 1, 0}};

static void turn_source(Source *source, const Transform *turn)
{
    shape_transform(&source->shape, turn);
    source->named_front.sum = transform_direction(turn, source->named_front.sum);
    source->named_rear.sum = transform_direction(turn, source->named_rear.sum);
}

static void turn_right(Source *source, double degrees)
{
    /* Quarter turns are exact, so that planes along the axes stay along them. */
    double radians = fmod(degrees, 360) * acos(-1) / 180;
    bool square = fmod(degrees, 90) == 0;
    float s = (float)(square ? round(sin(radians)) : sin(radians));
    float c = (float)(square ? round(cos(radians)) : cos(radians));
    turn_source(source, &(Transform){.x = {c, 0, -s}, .y = {0, 1, 0}, .z = {s, 0, c}});
}

static void move_and_scale(ModelShape *shape, Vec3 origin, float scale)
{
    for (size_t i = 0; i < shape->vertex_count; i++)
        shape->vertices[i] = vec3_scale(vec3_sub(shape->vertices[i], origin), scale);
}

static void fit_car_box(ModelShape *shape)
{
    ShapeBox box = shape_box(shape);
    float share = max_float(box.size.x / CAR_SIZE.x,
                            max_float(box.size.y / CAR_SIZE.y, box.size.z / CAR_SIZE.z));
    box.centre.y -= box.size.y / 2;
    move_and_scale(shape, box.centre, 1 / max_float(share, 1e-15f));
}

static bool lies_below(const ModelShape *shape, const Face *face, float height)
{
    for (int i = 0; i < 3; i++)
        if (shape->vertices[face->corners[i]].y > height)
            return false;
    return true;
}

/* A model made for a picture often stands on a floor, which would be taken for its size. */
static void drop_floor(ModelShape *shape, const Report *report)
{
    ShapeBox all = shape_box(shape);
    float top = all.centre.y + (FLOOR_SHARE - 0.5f) * all.size.y;
    ModelShape rest = shape_copy(shape);
    rest.face_count = 0;
    for (size_t i = 0; i < shape->face_count; i++)
        if (!lies_below(shape, &shape->faces[i], top))
            shape_add_face(&rest, shape->faces[i]);
    shape_weld(&rest);
    Vec3 size = rest.face_count > 0 ? shape_box(&rest).size : all.size;
    if (all.size.x * all.size.z > LEAST_FLOOR * size.x * size.z) {
        report_note(report, "the floor that it stands on is left out");
        shape_free(shape);
        *shape = rest;
    } else {
        shape_free(&rest);
    }
}

static void choose_heading(Source *source, bool z_up_given, const Report *report)
{
    bool z_up = !z_up_given && heading_has_z_up(&source->shape);
    if (z_up)
        turn_source(source, &FROM_Z_UP);
    int turn = heading_lengthways(source);
    turn_right(source, turn);
    /* glTF asks for the nose along +z, so a car that already lies so is given some trust. */
    NoseGuess nose = heading_nose(source, turn == 0);
    if (nose.backwards) {
        turn_right(source, 180);
        turn += turn > 0 ? -180 : 180;
    }
    report_note(report,
                "%sturned %d degrees, to stand lengthways%s%s; --car-turn, or bake's --turn, "
                "overrides that",
                z_up ? "taken to have z up and " : "", turn,
                nose.evidence ? " and nose first by "
                              : ", though nothing tells which end is its nose",
                nose.evidence ? nose.evidence : "");
}

void fit_source(Source *source, const ModelOptions *options, const Report *report)
{
    ModelShape *shape = &source->shape;
    /* What was emptied for being clear, as a shadow on the ground is, must not count. */
    size_t kept = 0;
    for (size_t i = 0; i < shape->face_count; i++)
        if (shape->faces[i].corners[0] != shape->faces[i].corners[1])
            shape->faces[kept++] = shape->faces[i];
    shape->face_count = kept;
    if (kept == 0)
        return;
    shape_weld(shape);
    if (options->z_up)
        turn_source(source, &FROM_Z_UP);
    if (options->fit == FIT_CAR)
        drop_floor(shape, report);
    if (options->fit == FIT_CAR && !options->turn_given && options->turn == 0)
        choose_heading(source, options->z_up, report);
    turn_right(source, options->turn);
    fit_car_box(shape);
    if (options->fit == FIT_SPHERE) {
        move_and_scale(shape, shape_box(shape).centre, 1);
        move_and_scale(shape, vec3(0, 0, 0), 1 / max_float(shape_radius(shape), 1e-15f));
    }
    shape_drop_empty_faces(shape);
}
