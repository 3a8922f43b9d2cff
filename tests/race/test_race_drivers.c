/* Scripted drivers of differing skill, to show what each difficulty asks for. */
#include <stdio.h>

#include "tests/race/alone.h"
#include "tests/support/test.h"

enum { SEEDS = 24, REACTION_TICKS = 18 };

typedef enum { NOVICE, NO_BRAKES, EXPERT } Skill;

typedef struct {
    int finished, won;
} Outcome;

/* Two buttons, never both, 300 ms late, and blind to traffic and to the road ahead: it only presses
 * towards the middle of the road when the car is heading away from it. */
static Input novice(const Race *race, float presses[REACTION_TICKS])
{
    float heading_m = 18 * (race->first.pose.place.side_m - race->first.pose_before.place.side_m);
    float astray_m = car_off_centre(&race->first.course, race->first.pose.place) + heading_m;
    float *slot = &presses[race->clock % REACTION_TICKS], late = *slot;
    *slot = astray_m > 3 ? -1.0f : astray_m < -3 ? 1.0f : 0.0f;
    return (Input){.steer = late, .throttle = 1, .auto_boost = true};
}

static Outcome drive(Skill skill, RaceMode mode, Difficulty difficulty)
{
    static Race race;
    Outcome outcome = {0, 0};
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        float presses[REACTION_TICKS] = {0};
        race_start(&race, &(RaceSetup){.seed = 500 + seed, .mode = mode, .difficulty = difficulty});
        while (race.first.phase == RACE_RUNNING && race.ticks < 360 * TICKS_PER_SECOND) {
            Input input = skill == NOVICE ? novice(&race, presses) : race_autopilot(&race, 0);
            input.brake = skill == NO_BRAKES ? 0 : input.brake;
            tick_alone(&race, input);
        }
        outcome.finished += race.first.phase == RACE_FINISHED;
        outcome.won += race.first.phase == RACE_FINISHED && race.first.driver.position == 1;
    }
    printf("skill %d, mode %d, difficulty %d: finished %d and won %d of %d\n", skill, mode,
           difficulty, outcome.finished, outcome.won, SEEDS);
    return outcome;
}

static void a_first_time_player_finishes_on_the_easiest_with_two_buttons(void **state)
{
    (void)state;
    assert_int_equal(drive(NOVICE, RACE_ARCADE, DIFFICULTY_EASY).finished, SEEDS);
    assert_int_equal(drive(NOVICE, RACE_CIRCUIT, DIFFICULTY_EASY).finished, SEEDS);
}

static void the_other_difficulties_ask_for_more_than_that(void **state)
{
    (void)state;
    assert_true(drive(NOVICE, RACE_ARCADE, DIFFICULTY_HARD).finished <= SEEDS / 8);
    assert_true(drive(NOVICE, RACE_CIRCUIT, DIFFICULTY_NORMAL).won <= SEEDS / 8);
    assert_int_equal(drive(EXPERT, RACE_ARCADE, DIFFICULTY_NORMAL).finished, SEEDS);
}

static void braking_and_a_good_line_win_on_the_hardest(void **state)
{
    (void)state;
    assert_true(drive(EXPERT, RACE_CIRCUIT, DIFFICULTY_HARD).won >= SEEDS * 2 / 3);
    assert_true(drive(EXPERT, RACE_ARCADE, DIFFICULTY_HARD).finished >= SEEDS * 7 / 8);
    assert_true(drive(NO_BRAKES, RACE_CIRCUIT, DIFFICULTY_HARD).won <= SEEDS / 8);
    assert_true(drive(NO_BRAKES, RACE_ARCADE, DIFFICULTY_HARD).finished <= SEEDS / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_time_player_finishes_on_the_easiest_with_two_buttons),
        cmocka_unit_test(the_other_difficulties_ask_for_more_than_that),
        cmocka_unit_test(braking_and_a_good_line_win_on_the_hardest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
