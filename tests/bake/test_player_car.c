#include <stdlib.h>

#include "race/assets/car.h"
#include "tests/bake/turntable.h"
#include "tests/support/test.h"
#include "tools/bake/console_cost.h"

/* This compares what the compiler made of car.c, so it also shows that baking loses no bit. */
static void the_committed_car_is_what_its_model_gives(void **state)
{
    (void)state;
    Mesh *fresh = load(CAMBER_SOURCE_DIR "/assets/car.obj", (ModelOptions){.strict = true});
    assert_int_equal(fresh->vertex_count, car_mesh.vertex_count);
    assert_int_equal(fresh->face_count, car_mesh.face_count);
    assert_int_equal(fresh->step_count, car_mesh.step_count);
    assert_int_equal(fresh->color_count, car_mesh.color_count);
    assert_true(fresh->radius == car_mesh.radius);
    assert_memory_equal(fresh->vertices, car_mesh.vertices, fresh->vertex_count * sizeof(Vec3));
    assert_memory_equal(fresh->faces, car_mesh.faces, fresh->face_count * sizeof(MeshFace));
    assert_memory_equal(fresh->palette, car_mesh.palette, fresh->color_count * sizeof(Color));
    assert_memory_equal(fresh->texels, car_mesh.texels, (size_t)TEXTURE_SIZE * TEXTURE_SIZE);
    for (int i = 0; i < fresh->step_count; i++)
        assert_memory_equal(&fresh->steps[i], &car_mesh.steps[i],
                            offsetof(MeshStep, next) + sizeof fresh->steps->next);
    free(fresh);
}

static void it_is_a_textured_mesh_within_the_consoles_budget(void **state)
{
    (void)state;
    assert_in_range(car_mesh.face_count, 312, MODEL_CONSOLE_BUDGET);
    assert_in_range(car_mesh.color_count, 2, 32);
    assert_non_null(car_mesh.texels);
    assert_true(console_takes(&car_mesh));
}

static void its_tail_has_red_lamps_on_both_sides(void **state)
{
    (void)state;
    int sides[2] = {0, 0};
    for (int i = 0; i < car_mesh.face_count; i++) {
        const MeshFace *face = &car_mesh.faces[i];
        Vec3 at = car_mesh.vertices[face->corners[0]];
        if (face->flags == (FACE_LAMP | FACE_FLAT) && face->normal[2] < -100 && at.z < -2 &&
            (car_mesh.palette[face->uv[0][0]] & 0xC0C0C0) == 0xC00000)
            sides[at.x > 0]++;
    }
    assert_true(sides[0] > 0 && sides[1] > 0);
}

static void its_order_agrees_with_a_z_buffer_at_every_angle(void **state)
{
    (void)state;
    assert_true(turntable_worst_order(&car_mesh, 7.5f, 250, 5) <= 0.005);
    assert_true(turntable_worst_order(&car_mesh, 3.2f, 500, 15) <= 0.005);
    assert_true(turntable_worst_order(&car_mesh, 60, 500, 15) <= 0.005);
}

static void sorting_by_depth_alone_would_not(void **state)
{
    (void)state;
    Mesh unordered = car_mesh;
    unordered.steps = NULL;
    assert_true(turntable_worst_order(&unordered, 7.5f, 250, 30) > 0.005);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_committed_car_is_what_its_model_gives),
        cmocka_unit_test(it_is_a_textured_mesh_within_the_consoles_budget),
        cmocka_unit_test(its_tail_has_red_lamps_on_both_sides),
        cmocka_unit_test(its_order_agrees_with_a_z_buffer_at_every_angle),
        cmocka_unit_test(sorting_by_depth_alone_would_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
