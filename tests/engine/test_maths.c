#include <math.h>

#include "base/random.h"
#include "base/short_string.h"
#include "base/vector.h"
#include "tests/support/test.h"

static void our_functions_are_as_close_to_libm_as_promised(void **state)
{
    (void)state;
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        float x = random_float(&random, -13, 13);
        float y = random_float(&random, -13, 13);
        assert_true(fabs(sine(x) - sin((double)x)) < 2e-6);
        assert_true(fabs(cosine(x) - cos((double)x)) < 2e-6);
        assert_true(fabs(arc_tangent(y, x) - atan2((double)y, (double)x)) < 2e-5);
        assert_true(fabs(decay(x * x) - exp((double)(-x * x))) < 1e-4);
        assert_int_equal(floor_to_int(x), (int)floorf(x));
    }
}

static void angles_turn_the_way_that_the_header_says(void **state)
{
    (void)state;
    assert_true(transform_place(vec3(0, 0, 0), 0.3f, 0, 0).z.x > 0);
    assert_true(transform_place(vec3(0, 0, 0), 0, 0.3f, 0).z.y > 0);
    assert_true(transform_place(vec3(0, 0, 0), 0, 0, 0.3f).x.y < 0);
}

static void an_inverted_place_undoes_it(void **state)
{
    (void)state;
    Transform place = transform_place(vec3(3, -4, 5), 0.7f, -1.1f, 2.3f);
    Transform inverse = transform_invert(&place), both = transform_chain(&inverse, &place);
    Vec3 point = {1, 2, -3};
    assert_true(vec3_length(vec3_sub(transform_point(&both, point), point)) < 1e-5f);
}

static void random_integers_reach_both_ends_and_no_further(void **state)
{
    (void)state;
    Random random = {0};
    unsigned seen = 0;
    for (int i = 0; i < 500; i++)
        seen |= 1U << (random_int(&random, -2, 3) + 4);
    assert_int_equal(seen, 0xFC);
}

static void phrases_hold_numbers_and_times_and_never_overrun(void **state)
{
    (void)state;
    ShortString string = {0};
    short_string_add_time(&string, 6705);
    short_string_add(&string, " ");
    short_string_add_number(&string, UINT32_MAX, 1);
    assert_string_equal(string.text, "1:07.05 4294967295");
    for (int i = 0; i < 9; i++)
        short_string_add_number(&string, 0, 99);
    assert_int_equal(string.length, sizeof string.text - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_functions_are_as_close_to_libm_as_promised),
        cmocka_unit_test(angles_turn_the_way_that_the_header_says),
        cmocka_unit_test(an_inverted_place_undoes_it),
        cmocka_unit_test(random_integers_reach_both_ends_and_no_further),
        cmocka_unit_test(phrases_hold_numbers_and_times_and_never_overrun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
