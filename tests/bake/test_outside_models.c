/* Other people's models, from $CAMBER_DATA or ../shared/data. Skipped without them. */
#include <stdlib.h>

#include "host/file.h"
#include "tests/bake/turntable.h"
#include "tests/support/test.h"

static void each_is_ordered_as_a_z_buffer_would_and_keeps_its_look_on_the_console(void **state)
{
    (void)state;
    static const char *const models[] = {
        "assimp/box_mat_with_spaces",
        "assimp/concave_polygon",
        "assimp/regr01",
        "kaykit/car_sedan",
        "kaykit/car_sedan_wheel_front_left",
        "kenney_carkit/sedanSports",
        "kenney_naturekit/tree_palmTall",
        "kenney_racingkit/raceCarRed",
        "spot/spot_control_mesh",
        "tinyobj/cornell_box_multimaterial",
        "tinyobj/cube-vertexcol",
        "tinyobj/issue-319-002",
    };
    const char *data = getenv("CAMBER_DATA");
    data = data ? data : CAMBER_SOURCE_DIR "/../shared/data";
    if (!file_exists(data)) {
        print_message("skipped: there is no %s\n", data);
        skip();
    }
    for (int i = 0; i < COUNT_OF(models); i++) {
        char path[4096];
        snprintf(path, sizeof path, "%s/models/%s.obj", data, models[i]);
        Mesh *whole = load(path, (ModelOptions){.strict = true});
        Mesh *small = load(path, (ModelOptions){.budget = MODEL_CONSOLE_BUDGET});
        assert_true(turntable_worst_order(whole, 7.5f, 200, 40) <= 0.005);
        assert_console_likeness(whole, small, models[i]);
        free(whole);
        free(small);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_ordered_as_a_z_buffer_would_and_keeps_its_look_on_the_console),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
