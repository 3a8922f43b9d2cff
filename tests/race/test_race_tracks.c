#include "tests/race/alone.h"
#include "tests/support/test.h"

enum { SEEDS = 1000 };

static uint32_t seed_of(int i)
{
    return i < 2 ? (uint32_t)-i : hash_scatter((uint32_t)i);
}

static void a_thousand_seeds_give_closed_smooth_tracks(void **state)
{
    (void)state;
    for (int i = 0; i < 2 * SEEDS; i++) {
        TrackPlan plan;
        int piece;
        (i % 2 ? plan_generate_stage : plan_generate)(&plan, seed_of(i / 2), i / 2 % LAND_COUNT);
        assert_null(plan_fault(&plan, &piece));
        int count = plan_segment_count(&plan), tunnel = 0, bent = 0, sloping = 0;
        PlanSpot before = plan_spot(&plan, count - 1);
        float height_m = 0;
        for (int segment = 0; segment < count; segment++) {
            PlanSpot spot = plan_spot(&plan, segment);
            assert_true(abs_float(spot.curvature - before.curvature) < TIGHTEST_CURVATURE / 7);
            assert_true(abs_float(spot.slope - before.slope) < 0.02f);
            height_m += spot.slope * SEGMENT_M;
            tunnel += spot.piece->tunnel;
            bent += spot.curvature != 0;
            sloping += spot.slope != 0;
            before = spot;
        }
        assert_true(abs_float(height_m) < 0.01f);
        assert_true(tunnel * SEGMENT_M >= 300 && bent > count / 3 && sloping > count / 8);
    }
}

static void the_autopilot_laps_them_all_fast_and_without_a_crash(void **state)
{
    (void)state;
    static Race race;
    for (int i = 0; i < SEEDS; i++) {
        race_start(&race, &(RaceSetup){.seed = seed_of(i), .difficulty = DIFFICULTY_NORMAL});
        while (race.first.lap < 2 && race.ticks < 100 * TICKS_PER_SECOND) {
            Input input = race_autopilot(&race, 0);
            assert_true(abs_float(input.steer) <= 1 && input.throttle <= 1 && input.brake <= 1);
            tick_alone(&race, input);
        }
        assert_int_equal(race.first.tally.crashes, 0);
        assert_in_range(race.first.lap_times[0], 40 * TICKS_PER_SECOND, 70 * TICKS_PER_SECOND);
        assert_true((float)race.first.tally.distance_m / ((float)race.first.ticks * TICK_S) >
                    160 / 3.6f);
    }
}

static void a_plan_that_cannot_be_driven_names_its_piece(void **state)
{
    (void)state;
    static const TrackPiece faulty[] = {{.length_m = 39},
                                        {.length_m = 2001},
                                        {.length_m = 100, .bend = -101},
                                        {.length_m = 100, .climb_m = 13},
                                        {.length_m = 100, .right = SIDE_COUNT}};
    TrackPlan plan;
    int piece;
    for (int i = 0; i < COUNT_OF(faulty); i++) {
        plan_generate(&plan, 1, LAND_CITY);
        plan.pieces[i] = faulty[i];
        assert_non_null(plan_fault(&plan, &piece));
        assert_int_equal(piece, i);
    }
    plan.piece_count = 1;
    assert_non_null(plan_fault(&plan, &piece));
    assert_int_equal(piece, -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_seeds_give_closed_smooth_tracks),
        cmocka_unit_test(the_autopilot_laps_them_all_fast_and_without_a_crash),
        cmocka_unit_test(a_plan_that_cannot_be_driven_names_its_piece),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
