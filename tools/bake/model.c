#include "tools/bake/model.h"

#include <assimp/cimport.h>
#include <stdlib.h>
#include <string.h>

#include "tools/bake/console_cost.h"
#include "tools/bake/fit.h"
#include "tools/bake/pack.h"
#include "tools/bake/paint.h"
#include "tools/bake/read/read.h"
#include "tools/bake/sides.h"
#include "tools/bake/simplify.h"
#include "tools/bake/skin/skin.h"

enum {
    SMALL_BUDGET = 2000, /* Faces. Up to here a skin looks better than the model simplified. */
    ATTEMPTS = 3,
    HOPELESS = 6,         /* Times the faces that there is room for */
    MOST_GROWTH = 10,     /* By cutting: how many faces each one may become */
    WORTH_SPARING = 4000, /* Faces, past which hidden ones cost more than finding them does */
};

static const float LEAST_SLACK = 0.003f; /* Metres: under a pixel of a car that fills 1080p */

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* For benchmarks of the engine's own sorting. */
static Mesh *unordered_mesh(const Source *source, size_t budget)
{
    Paint paint;
    ModelShape whole = shape_copy(&source->shape);
    paint_faces(source, &whole, &paint);
    ModelShape shape = simplify(&whole, &paint, least(budget, UINT16_MAX / 3));
    Mesh *mesh = pack_mesh(&shape, &paint, &(Order){0});
    shape_free(&shape);
    shape_free(&whole);
    return mesh;
}

/* Takes over the shape. NULL if it does not fit in `most` faces; *taken says how many it needs. */
static Mesh *ordered_mesh(ModelShape shape, const Paint *paint, size_t most, float slack,
                          size_t *taken, Report *report)
{
    if (shape.face_count > 0)
        mend_sides(&shape, report);
    Order order = {0};
    *taken = order_faces(&shape, most, slack, &order, report);
    Mesh *mesh = *taken > 0 && *taken <= most ? pack_mesh(&shape, paint, &order) : NULL;
    shape_free(&shape);
    free(order.steps);
    return mesh;
}

/* The model's own faces, none of them simplified, or NULL if they do not fit. */
static Mesh *exact_mesh(const Source *source, size_t budget, bool for_console, Report *report)
{
    if (source->shape.face_count > 2 * budget)
        return NULL;
    Paint paint;
    ModelShape shape = shape_copy(&source->shape);
    drop_hidden_faces(&shape, report);
    paint_faces(source, &shape, &paint);
    size_t taken;
    Mesh *mesh = ordered_mesh(shape, &paint, budget, LEAST_SLACK, &taken, report);
    if (mesh && for_console && !console_takes(mesh)) {
        free(mesh);
        return NULL;
    }
    return mesh;
}

/* Adding backs and cutting make more faces. Until the result fits, it gives up a little more of the
 * detail, and of the order's exactness. NULL if its parts overlap too much for that. */
static Mesh *detailed_mesh(const Source *source, size_t budget, Report *report)
{
    Paint paint;
    ModelShape whole = shape_copy(&source->shape);
    paint_faces(source, &whole, &paint);
    size_t most = least(budget, MOST_GROWTH * (whole.face_count + MODEL_CONSOLE_BUDGET));
    size_t target = least(least(budget, MODEL_FULL_DETAIL), whole.face_count), kept = 0, taken = 0;
    Mesh *mesh = NULL;
    float slack = LEAST_SLACK;
    for (int attempt = 0; !mesh && attempt < ATTEMPTS && taken < HOPELESS * most; attempt++) {
        ModelShape shape = simplify(&whole, &paint, target);
        kept = shape.face_count;
        mesh = ordered_mesh(shape, &paint, most, slack, &taken, report);
        target = (size_t)((float)kept * clamp_float((float)most / (float)taken, 0.6f, 0.95f));
        slack *= 2;
    }
    if (mesh && kept < whole.face_count)
        report_note(report, "the %zu of its triangles that show are simplified to %zu",
                    whole.face_count, kept);
    shape_free(&whole);
    return mesh;
}

/* As many of its own faces as fit, or else a skin. */
static Mesh *drawable_mesh(Source *source, size_t budget, bool for_console, Report *report)
{
    size_t read = source->shape.face_count;
    if (budget > SMALL_BUDGET && read > WORTH_SPARING)
        drop_hidden_faces(&source->shape, report);
    Mesh *mesh = budget <= SMALL_BUDGET ? exact_mesh(source, budget, for_console, report)
                                        : detailed_mesh(source, budget, report);
    if (mesh)
        return mesh;
    mesh = skin_mesh(source, budget, for_console, report);
    if (mesh)
        report_note(report, "its %zu triangles %sare painted onto a skin of %d", read,
                    budget <= SMALL_BUDGET ? "" : "overlap too much to be put in order, and ",
                    mesh->face_count);
    return mesh;
}

static Mesh *convert(Source *source, const ModelReading *reading)
{
    const ModelOptions *options = reading->options;
    fit_source(source, options, reading->report);
    if (source->shape.face_count == 0) {
        problem_set(reading->problem, "%s has no face with any area", reading->path);
        return NULL;
    }
    size_t budget = options->budget ? least(options->budget, UINT16_MAX) : UINT16_MAX;
    bool for_console = options->fit == FIT_CAR && budget <= MODEL_CONSOLE_BUDGET;
    Mesh *mesh = options->keep_faces ? unordered_mesh(source, budget)
                                     : drawable_mesh(source, budget, for_console, reading->report);
    if (!mesh)
        problem_set(reading->problem, "nothing is left of %s at %zu triangles", reading->path,
                    budget);
    return mesh;
}

Mesh *model_load(const char *path, const ModelOptions *options, Problem *problem)
{
    Report report = report_start(options->listener, path);
    const ModelReading reading = {path, options, &report, problem};
    Source source;
    Mesh *mesh = source_read(&source, &reading) ? convert(&source, &reading) : NULL;
    source_free(&source);
    return mesh;
}

bool model_is_file_name(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && aiIsExtensionSupported(dot);
}
