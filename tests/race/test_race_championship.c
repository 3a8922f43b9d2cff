#include <string.h>

#include "race/championship.h"
#include "race/standings.h"
#include "tests/race/bots.h"
#include "tests/support/test.h"

static Race race;

static uint32_t best_lap(BotSkill skill, const Circuit *circuit, CarModelId model, Ghost *ghost)
{
    Bot bot = {.skill = skill};
    race_start(&race, &(RaceSetup){.mode = RACE_TIME_TRIAL,
                                   .plan = circuit->plan,
                                   .ghost = ghost,
                                   .cars = {{(uint8_t)model, 0}}});
    while (!race_is_over(&race)) {
        Input input = bot_input(&bot, &race);
        race_tick(&race, &input);
    }
    return race.first.best_lap_ticks;
}

static void a_lean_earns_bronze_two_buttons_silver_and_an_expert_gold(void **state)
{
    (void)state;
    for (const Circuit *circuit = circuits; circuit != circuits + CIRCUIT_COUNT; circuit++) {
        assert_ptr_equal(circuit_find(circuit->plan), circuit);
        assert_true(strlen(circuit->idea) <= 32);
        assert_int_equal(circuit_medal(circuit, 0), MEDAL_NONE);
        assert_int_equal(circuit_medal(circuit, best_lap(BOT_DODGER, circuit, CAR_COMET, NULL)),
                         MEDAL_BRONZE);
        assert_true(circuit_medal(circuit, best_lap(BOT_BUTTON_EXPERT, circuit, CAR_COMET, NULL)) >=
                    MEDAL_SILVER);
        assert_int_equal(circuit_medal(circuit, best_lap(BOT_EXPERT, circuit, CAR_COMET, NULL)),
                         MEDAL_GOLD);
    }
}

static void
each_car_that_is_earned_beats_the_first_somewhere_and_none_is_best_everywhere(void **state)
{
    (void)state;
    int beats_first[CAR_MODEL_COUNT] = {0}, wins[CAR_MODEL_COUNT] = {0};
    for (const Circuit *circuit = circuits; circuit != circuits + CIRCUIT_COUNT; circuit++) {
        uint32_t laps[CAR_MODEL_COUNT];
        CarModelId best = CAR_COMET;
        for (CarModelId model = 0; model < CAR_MODEL_COUNT; model++) {
            laps[model] = best_lap(BOT_EXPERT, circuit, model, NULL);
            beats_first[model] += laps[model] < laps[CAR_COMET];
            best = laps[model] < laps[best] ? model : best;
        }
        wins[best]++;
    }
    for (int cup = 0; cup < CUP_COUNT; cup++)
        assert_true(beats_first[cups[cup].prize] >= 3 &&
                    wins[cups[cup].prize] <= CIRCUIT_COUNT / 2);
}

static void the_split_is_the_time_that_is_being_lost_to_the_ghost(void **state)
{
    (void)state;
    static Ghost ghost;
    best_lap(BOT_EXPERT, circuits, CAR_COMET, &ghost);
    race_start(&race, &race.setup);
    float split_s = 0;
    while (race.first.lap < 2) {
        if (race.first.lap == 1)
            split_s = player_split_s(&race.first, race_ghost(&race));
        Input input = race_autopilot(&race, 0);
        race_tick(&race, &input);
    }
    assert_true(split_s > 1);
    assert_float_equal(split_s, (float)(race.first.lap_times[0] - ghost.lap_ticks) * TICK_S, 0.05f);
}

/* The player takes a position, and the rivals fill the others in their order. */
static void score(Championship *championship, int position)
{
    race_start(&race, &(RaceSetup){.plan = championship_circuit(championship)->plan});
    for (int driver = 0; driver < RACE_GRID; driver++)
        race_driver(&race, driver)->position =
            (uint8_t)(driver == 0 ? position : driver + (driver >= position));
    championship_score(championship, &race);
}

static void points_over_three_races_give_the_medal(void **state)
{
    (void)state;
    static const struct {
        int positions[CUP_RACES], points, rank;
        Medal medal;
    } runs[] = {
        {{1, 2, 1}, 28, 1, MEDAL_GOLD},
        {{1, 3, 1}, 26, 1, MEDAL_GOLD},   /* Level on points, and ahead in the last race */
        {{1, 1, 3}, 26, 2, MEDAL_SILVER}, /* Level, and behind in it */
        {{3, 3, 4}, 17, 3, MEDAL_BRONZE},
        {{4, 5, 4}, 14, 4, MEDAL_NONE},
        {{8, 8, 8}, 3, 8, MEDAL_NONE},
    };
    for (int i = 0; i < COUNT_OF(runs); i++) {
        Championship championship;
        championship_start(&championship, i % CUP_COUNT, 1);
        for (int k = 0; k < CUP_RACES; k++) {
            assert_int_equal(championship_medal(&championship, 0), MEDAL_NONE);
            assert_ptr_equal(championship_circuit(&championship), cup_circuit(i % CUP_COUNT, k));
            score(&championship, runs[i].positions[k]);
        }
        assert_true(championship_is_over(&championship));
        assert_int_equal(championship.points[0], runs[i].points);
        assert_int_equal(championship_rank(&championship, 0), runs[i].rank);
        assert_int_equal(championship_medal(&championship, 0), runs[i].medal);
    }
}

static void a_medal_opens_the_next_cup_and_earns_a_car(void **state)
{
    (void)state;
    uint8_t medals[CUP_COUNT] = {MEDAL_NONE};
    assert_true(car_is_earned(CAR_COMET, medals));
    for (int cup = 0; cup < CUP_COUNT; cup++) {
        assert_true(cup_is_open(cup, medals) && !car_is_earned(cups[cup].prize, medals));
        assert_true(cup + 1 == CUP_COUNT || !cup_is_open(cup + 1, medals));
        medals[cup] = MEDAL_BRONZE;
        assert_true(car_is_earned(cups[cup].prize, medals));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lean_earns_bronze_two_buttons_silver_and_an_expert_gold),
        cmocka_unit_test(
            each_car_that_is_earned_beats_the_first_somewhere_and_none_is_best_everywhere),
        cmocka_unit_test(the_split_is_the_time_that_is_being_lost_to_the_ghost),
        cmocka_unit_test(points_over_three_races_give_the_medal),
        cmocka_unit_test(a_medal_opens_the_next_cup_and_earns_a_car),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
