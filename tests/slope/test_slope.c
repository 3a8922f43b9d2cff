#include <math.h>

#include "tests/slope/runs.h"
#include "tests/support/test.h"

static void ride_until(Slope *slope, SectionKind kind)
{
    while (slab_under(slope)->kind != kind) {
        ride_well(slope);
        assert_int_equal(slope->first.phase, SLOPE_RUNNING);
    }
}

static void
an_autopilot_with_a_persons_limits_survives_two_minutes_on_a_thousand_seeds(void **state)
{
    (void)state;
    for (uint32_t i = 0; i < 1000; i++) {
        Slope slope;
        slope_start(&slope, &(SlopeSetup){.seed = hash_scatter(i),
                                          .countdown = i & 1,
                                          .difficulty = DIFFICULTY_NORMAL});
        float last = 0, fastest = 0;
        unsigned kinds = 0;
        for (int tick = 0; tick < 2 * MINUTE; tick++) {
            Input input = slope_autopilot(&slope, 0);
            fastest = max_float(fastest, abs_float(input.steer - last) * TICKS_PER_SECOND);
            last = input.steer;
            slope_tick(&slope, &input);
            kinds |= 1U << slab_under(&slope)->kind;
        }
        assert_int_equal(slope.first.tally.crashes, 0);
        assert_true(fastest <= 4.001f); /* A quarter of a second from level to full lean */
        assert_int_equal(kinds, (1 << SECTION_KIND_COUNT) - 1);
        assert_in_range(slope.first.section, 20, 40);
    }
}

/* It reads only what a player sees, and takes no risks. */
static float careful_lean(SlopePlayer *player)
{
    static const RidingStyle careful = {.room_m = 1.2f};
    return slope_autopilot_steer(&player->autopilot, &careful, &player->rider, &player->descent);
}

static void a_careful_rider_passes_easy_and_hard_courses_too(void **state)
{
    (void)state;
    for (uint32_t i = 0; i < 400; i++) {
        Slope slope;
        slope_start(&slope, &(SlopeSetup){.seed = hash_scatter(i),
                                          .difficulty = i % 4 ? DIFFICULTY_HARD : DIFFICULTY_EASY});
        SlopePlayer *player = &slope.first;
        player->spares = 0;
        for (int tick = 0; tick < 2 * MINUTE; tick++)
            slope_tick(&slope, &(Input){.steer = careful_lean(player)});
        assert_int_equal(player->tally.crashes, 0);
    }
}

static void the_autopilot_takes_200_ms_to_react(void **state)
{
    (void)state;
    Slope calm = started(1);
    for (int tick = 0; tick < 100; tick++)
        ride_well(&calm);
    Slope shoved = calm;
    shoved.first.rider.x += 1;
    int ticks = 0;
    for (; ticks < 60; ticks++) {
        Input as_before = slope_autopilot(&calm, 0), since = slope_autopilot(&shoved, 0);
        if (as_before.steer != since.steer)
            break;
        slope_tick(&calm, &as_before);
        slope_tick(&shoved, &since);
    }
    assert_int_equal(ticks * 1000 / TICKS_PER_SECOND, 200);
}

/* A careful rider's lean, as presses that each last at least 67 ms. */
static void two_buttons_are_enough(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 100; seed++) {
        Slope slope = started(seed);
        float owed = 0, key = 0;
        for (int tick = 0; tick < MINUTE; tick++) {
            owed += careful_lean(&slope.first) - key;
            if (tick % 4 == 0)
                key = (float)((owed > 2) - (owed < -2));
            slope_tick(&slope, &(Input){.steer = key});
        }
        assert_int_equal(slope.first.tally.crashes, 0);
    }
}

static void a_player_who_does_nothing_soon_crashes(void **state)
{
    (void)state;
    for (uint32_t i = 0; i < 1000; i++) {
        Slope slope = started(hash_scatter(i));
        while (slope.first.phase == SLOPE_RUNNING && slope.first.ticks < MINUTE / 2)
            slope_tick(&slope, &(Input){0});
        assert_int_equal(slope.first.phase, SLOPE_CRASHED);
        assert_true(slope.first.ticks > 2 * TICKS_PER_SECOND);
    }
}

static void an_analog_lean_reaches_the_deck_within_two_ticks(void **state)
{
    (void)state;
    Slope slope = started(1);
    slope_tick(&slope, &(Input){.steer = 0.8f});
    assert_true(slope.first.rider.sideways > 0.5f);
    slope_tick(&slope, &(Input){.steer = 0.8f});
    assert_float_equal(slope.first.rider.lean, 0.8f, 1e-6f);
}

static void leaning_off_either_edge_ends_the_run_for_good(void **state)
{
    (void)state;
    const float leans[] = {-1, 1, INFINITY, NAN};
    for (int i = 0; i < COUNT_OF(leans); i++) {
        Slope slope = started(3);
        while (slope.first.phase == SLOPE_RUNNING)
            slope_tick(&slope, &(Input){.steer = leans[i]});
        assert_true(slope.first.cues.events & CUE_CRASH);
        assert_int_equal(slope.first.wreck.struck, -1);
        assert_float_equal(abs_float(slope.first.wreck.x), ROAD_HALF_WIDTH_M + 0.4f, 0.1f);
        Tally tally = slope.first.tally;
        for (int tick = 0; tick < MINUTE; tick++)
            slope_tick(&slope, &(Input){.steer = 1});
        assert_memory_equal(&slope.first.tally, &tally, sizeof tally);
        assert_int_equal(tally.crashes, 1);
        assert_true(abs_float(slope.first.rider.height) < 1 &&
                    slope.first.rider.slab - slope.first.wreck.slab <= 2);
    }
}

static void nothing_is_passed_through_at_any_speed(void **state)
{
    (void)state;
    const SlabObstacle obstacles[] = {
        {OBSTACLE_BLOCK, .along = 2, .half_width = 0.75f},
        {OBSTACLE_WALL, .along = 3, .half_width = 3},
        {OBSTACLE_WALL, .along = 3, .x = 1, .half_width = 2, .skew = 1},
        {OBSTACLE_SLIDER, .along = 3, .half_width = 1.5f, .swing = 3, .swing_rate = 0.08f},
    };
    for (int i = 0; i < COUNT_OF(obstacles); i++) {
        for (int step = 0; step < 60; step++) {
            Slope slope = started(1);
            Slab *slab = slab_ahead(&slope, 2);
            slab->obstacles[slab->obstacle_count++] = obstacles[i];
            Rider *rider = &slope.first.rider;
            rider->speed = 5 * powf(1.13f, (float)step); /* Up to 110 m a tick */
            while (!(rider_travel(rider, &slope.first.descent) & RIDER_CRASHED))
                assert_true(rider->slab <= DESCENT_BEHIND + 2);
            assert_int_equal(rider->struck, 0);
            assert_int_equal(rider->slab, DESCENT_BEHIND + 2);
            float face = obstacles[i].along - obstacles[i].skew * obstacles[i].x -
                         obstacle_half_depth(&obstacles[i]);
            if (obstacles[i].kind != OBSTACLE_SLIDER)
                assert_float_equal(rider->along + RIDER_HALF_LENGTH_M, face, 0.01f);
        }
    }
}

static void a_near_miss_is_a_close_call_and_a_touch_is_a_crash(void **state)
{
    (void)state;
    const float rooms[] = {-0.02f, 0.02f, 1};
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        Slope slope = started(1);
        Slab *slab = slab_ahead(&slope, 0);
        slab->turn = 0;
        slab->obstacles[slab->obstacle_count++] = (SlabObstacle){
            OBSTACLE_BLOCK, .along = 3, .x = 1 + RIDER_HALF_WIDTH_M + rooms[i], .half_width = 1};
        for (int tick = 0; tick < 30; tick++)
            slope_tick(&slope, &(Input){0});
        assert_int_equal(slope.first.tally.crashes, i == 0);
        assert_int_equal(slope.first.risks[RISK_CLOSE_CALL], i == 1);
    }
}

static void a_ramp_clears_the_gap_and_missing_it_is_a_fall(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 20; seed++) {
        Slope jumper = started(seed);
        ride_until(&jumper, SECTION_JUMP);
        Slope misser = jumper;

        unsigned events = 0;
        float highest = 0;
        while (slab_under(&jumper)->kind == SECTION_JUMP && !jumper.first.tally.crashes) {
            ride_well(&jumper);
            events |= jumper.first.cues.events;
            highest = max_float(highest, jumper.first.rider.height);
        }
        assert_int_equal(events & (CUE_JUMP | CUE_LAND | CUE_CRASH | CUE_PAYOUT),
                         CUE_JUMP | CUE_LAND | CUE_PAYOUT);
        assert_true(highest > 2);

        uint32_t ahead = 0;
        while (!slab_ramp(slab_ahead(&misser, ahead)))
            ahead++;
        float beside_ramp = slab_ramp(slab_ahead(&misser, ahead))->x > 0 ? -4.5f : 4.5f;
        while (misser.first.phase == SLOPE_RUNNING) {
            misser.first.rider.x = beside_ramp;
            slope_tick(&misser, &(Input){0});
        }
        assert_int_equal(slab_under(&misser)->surface, SURFACE_GAP);
    }
}

static void a_banked_turn_must_be_leant_into(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 20; seed++) {
        Slope slope = started(seed);
        ride_until(&slope, SECTION_TURN);
        slope.first.rider.x = slope.first.rider.sideways = 0;
        while (slope.first.phase == SLOPE_RUNNING && slab_under(&slope)->kind == SECTION_TURN)
            slope_tick(&slope, &(Input){0});
        assert_true(abs_float(slope.first.rider.x) > 3);
    }
}

static void an_hour_gets_ever_faster_and_loses_no_precision(void **state)
{
    (void)state;
    Slope slope = started(12);
    double travelled = 0, fallen = 0, last_minute = 0;
    for (int minute = 0; minute < 60; minute++) {
        double before = travelled;
        for (int tick = 0; tick < MINUTE; tick++) {
            ride_well(&slope);
            travelled += (double)slope.first.rider.speed / TICKS_PER_SECOND;
            fallen +=
                (double)slope.first.rider.speed / TICKS_PER_SECOND * slab_under(&slope)->gradient;
        }
        assert_true(travelled - before > 0.98 * last_minute);
        last_minute = travelled - before;
    }
    assert_int_equal(slope.first.tally.crashes, 0);
    assert_true(slope.first.rider.speed > 100 && fallen > 0.25 * travelled);
    double reckoned =
        (double)(slope.first.rider.slab - DESCENT_BEHIND) * SLAB_M + slope.first.rider.along;
    assert_true(travelled > 300000 && fabs(reckoned - travelled) < 0.05);
    assert_int_equal(slope.first.tally.distance_m, (uint32_t)reckoned);
}

static void later_openings_are_narrower_and_come_sooner(void **state)
{
    (void)state;
    Slope slope = started(5);
    Section first = slope.first.descent.section;
    float first_speed = slope.first.rider.speed;
    for (int tick = 0; tick < 2 * MINUTE; tick++)
        ride_well(&slope);
    const Section *late = &slope.first.descent.section;
    assert_true(late->clearance < 0.7f * first.clearance);
    assert_true((float)late->beat / slope.first.rider.speed <
                0.8f * (float)first.beat / first_speed);
}

static void the_push_off_is_short_and_ignores_the_press_that_started_it(void **state)
{
    (void)state;
    Slope slope;
    slope_start(&slope, &(SlopeSetup){.seed = 1, .countdown = true});
    while (slope.first.phase == SLOPE_STARTING)
        slope_tick(&slope, &(Input){.steer = 1});
    assert_true(slope.first.cues.events & CUE_GO);
    assert_true(slope.first.ticks + SLOPE_RETRY_TICKS < TICKS_PER_SECOND);
    assert_float_equal(slope.first.rider.lean, 0, 0);
}

static void a_run_follows_from_its_seed_and_inputs_alone(void **state)
{
    (void)state;
    Slope runs[] = {started(8), started(8), started(9), started(8)};
    for (int tick = 0; tick < 600; tick++) {
        for (int i = 0; i < COUNT_OF(runs); i++) {
            Input input = slope_autopilot(&runs[i], 0);
            input.steer += i == 3 && tick == 599 ? 0.01f : 0;
            slope_tick(&runs[i], &input);
        }
    }
    assert_int_equal(slope_hash(&runs[0]), slope_hash(&runs[1]));
    assert_int_not_equal(slope_hash(&runs[0]), slope_hash(&runs[2]));
    assert_int_not_equal(slope_hash(&runs[0]), slope_hash(&runs[3]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            an_autopilot_with_a_persons_limits_survives_two_minutes_on_a_thousand_seeds),
        cmocka_unit_test(a_careful_rider_passes_easy_and_hard_courses_too),
        cmocka_unit_test(the_autopilot_takes_200_ms_to_react),
        cmocka_unit_test(two_buttons_are_enough),
        cmocka_unit_test(a_player_who_does_nothing_soon_crashes),
        cmocka_unit_test(an_analog_lean_reaches_the_deck_within_two_ticks),
        cmocka_unit_test(leaning_off_either_edge_ends_the_run_for_good),
        cmocka_unit_test(nothing_is_passed_through_at_any_speed),
        cmocka_unit_test(a_near_miss_is_a_close_call_and_a_touch_is_a_crash),
        cmocka_unit_test(a_ramp_clears_the_gap_and_missing_it_is_a_fall),
        cmocka_unit_test(a_banked_turn_must_be_leant_into),
        cmocka_unit_test(an_hour_gets_ever_faster_and_loses_no_precision),
        cmocka_unit_test(later_openings_are_narrower_and_come_sooner),
        cmocka_unit_test(the_push_off_is_short_and_ignores_the_press_that_started_it),
        cmocka_unit_test(a_run_follows_from_its_seed_and_inputs_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
