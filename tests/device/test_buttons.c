#include "base/random.h"
#include "board/buttons.h"
#include "tests/support/test.h"

static void hold(Buttons *buttons, uint8_t closed, int samples)
{
    for (int i = 0; i < samples; i++)
        buttons_sample(buttons, closed);
}

static void a_spike_is_not_a_press_and_a_gap_is_not_a_release(void **state)
{
    (void)state;
    Buttons buttons = {0};
    hold(&buttons, 1, BUTTONS_STEADY_SAMPLES - 1);
    hold(&buttons, 0, 1);
    assert_int_equal(buttons_take(&buttons), 0);
    hold(&buttons, 1, BUTTONS_STEADY_SAMPLES);
    assert_int_equal(buttons_take(&buttons), 1);
    hold(&buttons, 0, BUTTONS_STEADY_SAMPLES - 1);
    assert_int_equal(buttons_take(&buttons), 1);
    hold(&buttons, 0, 1);
    assert_int_equal(buttons_take(&buttons), 0);
}

static void a_tap_between_two_frames_is_seen_once(void **state)
{
    (void)state;
    Buttons buttons = {0};
    hold(&buttons, 3, 10);
    hold(&buttons, 2, 10);
    assert_int_equal(buttons_take(&buttons), 3);
    assert_int_equal(buttons_take(&buttons), 2);
}

static void bouncing_contacts_give_one_press_each(void **state)
{
    (void)state;
    Random random = {1};
    Buttons buttons = {0};
    int presses = 0;
    uint8_t before = 0;
    for (int edge = 0; edge < 2000; edge++) {
        uint8_t settled = edge % 2 == 0;
        for (int bounces = 2 * random_int(&random, 0, 4); bounces >= 0; bounces--) {
            int samples = bounces ? random_int(&random, 1, BUTTONS_STEADY_SAMPLES - 1) : 20;
            for (int i = 0; i < samples; i++) {
                buttons_sample(&buttons, (uint8_t)(settled ^ (bounces % 2)));
                uint8_t now = buttons_take(&buttons);
                presses += now && !before;
                before = now;
            }
        }
    }
    assert_int_equal(presses, 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spike_is_not_a_press_and_a_gap_is_not_a_release),
        cmocka_unit_test(a_tap_between_two_frames_is_seen_once),
        cmocka_unit_test(bouncing_contacts_give_one_press_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
