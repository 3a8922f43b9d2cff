/* What a budget does to a car: it keeps its look, and fits the console. */
#include <stdlib.h>

#include "tests/bake/detailed_car.h"
#include "tests/bake/turntable.h"
#include "tests/support/scratch.h"
#include "tools/bake/console_cost.h"

static const ModelOptions FOR_CONSOLE = {.budget = MODEL_CONSOLE_BUDGET};

static void a_detailed_car_keeps_its_look_and_its_lamps(void **state)
{
    (void)state;
    write_detailed_car((DetailedCar){2, AS_IT_IS, .tail_lamps = true});
    Mesh *full = load("detailed.obj", (ModelOptions){0});
    Mesh *small = load("detailed.obj", FOR_CONSOLE);
    assert_true(full->face_count > 10 * MODEL_CONSOLE_BUDGET);
    assert_console_likeness(full, small, "detailed.obj");
    int lamps[2] = {0, 0};
    for (const MeshFace *face = small->faces; face != small->faces + small->face_count; face++) {
        Vec3 at = small->vertices[face->corners[0]];
        lamps[at.x > 0] += face->flags & FACE_LAMP && at.z < -1.8f;
    }
    assert_true(lamps[0] > 0 && lamps[1] > 0);

    /* The shape alone would not pass. */
    Color all_paint[TEXTURE_MAX_COLORS];
    for (int i = 0; i < TEXTURE_MAX_COLORS; i++)
        all_paint[i] = CAR_PAINT;
    small->palette = all_paint;
    assert_true(turntable_likeness(full, small).different > 0.2);
    free(full);
    free(small);
}

static void panels_with_gaps_over_a_black_core_stay_red(void **state)
{
    (void)state;
    Mesh *full = load(CASE("panels.obj"), (ModelOptions){0}),
         *small = load(CASE("panels.obj"), FOR_CONSOLE);
    assert_console_likeness(full, small, "panels.obj");
    free(full);
    free(small);
}

static void few_triangles_that_are_all_textured_still_fit(void **state)
{
    (void)state;
    Mesh *full = load(CASE("many-faces.obj"), (ModelOptions){0}),
         *small = load(CASE("many-faces.obj"), FOR_CONSOLE);
    assert_true(console_cost(full).list_bytes > CAR_LIST_BYTES);
    assert_true(console_takes(small));
    free(full);
    free(small);
}

/* Each shows at its edge, so none can be dropped as hidden. */
static void many_layers_do_not_take_the_frames_time(void **state)
{
    (void)state;
    FILE *file = fopen("layers.obj", "w");
    assert_non_null(file);
    for (int i = 0; i < 40; i++)
        fprintf(file, "v 0 %d 0\nv 50 %d 0\nv 50 %d 110\nv 0 %d 110\nf -1 -2 -3 -4\n", i, i, i, i);
    assert_int_equal(fclose(file), 0);
    Mesh *full = load("layers.obj", (ModelOptions){0}), *small = load("layers.obj", FOR_CONSOLE);
    assert_true(full->face_count <= MODEL_CONSOLE_BUDGET);
    assert_true(console_cost(full).painted_pixels > CAR_PAINTED_PIXELS);
    assert_true(console_takes(small));
    free(full);
    free(small);
}

static void the_least_budget_leaves_something(void **state)
{
    (void)state;
    Mesh *mesh = load(CASE("many-faces.obj"), (ModelOptions){.budget = 12});
    assert_in_range(mesh->face_count, 4, 12);
    free(mesh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_detailed_car_keeps_its_look_and_its_lamps),
        cmocka_unit_test(panels_with_gaps_over_a_black_core_stay_red),
        cmocka_unit_test(few_triangles_that_are_all_textured_still_fit),
        cmocka_unit_test(many_layers_do_not_take_the_frames_time),
        cmocka_unit_test(the_least_budget_leaves_something),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
