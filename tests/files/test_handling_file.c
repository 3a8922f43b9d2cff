#include "tests/support/scratch.h"
#include "tools/race_files/handling_file.h"

static Problem problem;

static void the_printed_defaults_read_back_exactly(void **state)
{
    (void)state;
    FILE *out = fopen("h.ini", "w");
    handling_file_print_defaults(out);
    fclose(out);
#define ASSERT_PRINTED(name, value, least, most, effect)                                           \
    assert_contains(contents_of("h.ini").bytes, "\n" #name " = ");
    HANDLING_CONSTANTS(ASSERT_PRINTED)
    HandlingFile file;
    assert_true(handling_file_open(&file, "h.ini", &problem));
    assert_memory_equal(&file.handling, &handling_default, sizeof(Handling));
}

static void each_save_is_loaded_and_a_mistake_keeps_the_last_good_values(void **state)
{
    (void)state;
    HandlingFile file;
    assert_false(handling_file_open(&file, "h.ini", &problem));
    put_text("h.ini", "Top Speed = 50.5\n");
    assert_true(handling_file_open(&file, "h.ini", &problem));
    assert_true(file.handling.top_speed == 50.5f && file.handling.grip == handling_default.grip);
    assert_int_equal(handling_file_poll(&file, &problem), HANDLING_UNCHANGED);

    put_text("h.ini", "Top Speed = 60.5\n");
    assert_int_equal(handling_file_poll(&file, &problem), HANDLING_RELOADED);

    put_text("h.ini", "");
    assert_int_equal(handling_file_poll(&file, &problem), HANDLING_UNCHANGED);
    put_text("h.ini", "top_speed = 70\ngrip = nan\n");
    assert_int_equal(handling_file_poll(&file, &problem), HANDLING_FAULTY);
    assert_contains(problem.text, "h.ini, line 2: grip takes a number from");
    assert_int_equal(handling_file_poll(&file, &problem), HANDLING_UNCHANGED);
    remove("h.ini");
    assert_int_equal(handling_file_poll(&file, &problem), HANDLING_FAULTY);
    assert_int_equal(handling_file_poll(&file, &problem), HANDLING_UNCHANGED);
    assert_true(file.handling.top_speed == 60.5f);

    put_text("h.ini", "grip = 2\n");
    assert_int_equal(handling_file_poll(&file, &problem), HANDLING_RELOADED);
    assert_true(file.handling.top_speed == handling_default.top_speed && file.handling.grip == 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_printed_defaults_read_back_exactly),
        SCRATCH_TEST(each_save_is_loaded_and_a_mistake_keeps_the_last_good_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
