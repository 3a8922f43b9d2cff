#include "race/assets/tracks.h"
#include "race/circuits.h"
#include "tests/race/alone.h"
#include "tests/support/scratch.h"
#include "tools/race_files/ghost_file.h"

static void the_circuits_differ_and_end_at_the_height_of_their_start(void **state)
{
    (void)state;
    for (int i = 0; i < CIRCUIT_COUNT; i++) {
        const TrackPlan *plan = circuits[i].plan, *next = circuits[(i + 1) % CIRCUIT_COUNT].plan;
        assert_true(plan->landscape != next->landscape && plan->hour != next->hour);
        for (int other = 0; other < i; other++)
            assert_false(plan->landscape == circuits[other].plan->landscape &&
                         plan->hour == circuits[other].plan->hour);
        int climb_m = 0;
        for (int piece = 0; piece < plan->piece_count; piece++)
            climb_m += plan->pieces[piece].climb_m;
        assert_int_equal(climb_m, 0);
    }
}

static void a_good_lap_takes_40_to_70_seconds_and_its_ghost_can_be_stored(void **state)
{
    (void)state;
    static Race race;
    for (int i = 0; i < CIRCUIT_COUNT; i++) {
        Ghost ghost = {0}, loaded;
        RaceSetup setup = {.mode = RACE_TIME_TRIAL, .plan = &named_tracks[i], .ghost = &ghost};
        race_start(&race, &setup);
        for (int tick = 0; tick < 80 * TICKS_PER_SECOND && !ghost.lap_ticks; tick++)
            tick_alone(&race, race_autopilot(&race, 0));
        assert_in_range(ghost.lap_ticks, 40 * TICKS_PER_SECOND, 70 * TICKS_PER_SECOND);
        assert_int_equal(race.first.tally.crashes, 0);

        Problem problem;
        assert_true(ghost_file_write("lap.ghost", &ghost, &problem));
        assert_true(ghost_file_read("lap.ghost", &loaded, &problem));
        assert_true(loaded.plan.hour == ghost.plan.hour && loaded.plan.laps == ghost.plan.laps);
        assert_memory_equal(loaded.samples, ghost.samples,
                            ghost.sample_count * sizeof(GhostSample));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_circuits_differ_and_end_at_the_height_of_their_start),
        SCRATCH_TEST(a_good_lap_takes_40_to_70_seconds_and_its_ghost_can_be_stored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
