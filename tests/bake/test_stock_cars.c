#include "race/assets/cars.h"
#include "tests/bake/turntable.h"
#include "tests/support/test.h"

static const Mesh *const MESHES[] = {&wasp_mesh,   &bison_mesh,     &kite_mesh,   &arrow_mesh,
                                     &saloon_mesh, &hatchback_mesh, &pickup_mesh, &van_mesh};

static void each_is_within_the_consoles_budget_and_agrees_with_a_z_buffer(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(MESHES); i++) {
        assert_in_range(MESHES[i]->face_count, 312, MODEL_CONSOLE_BUDGET);
        assert_true(turntable_worst_order(MESHES[i], 7.5f, 250, 30) <= 0.005);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_within_the_consoles_budget_and_agrees_with_a_z_buffer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
