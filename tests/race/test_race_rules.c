#include "race/nearby.h"
#include "tests/race/straight.h"
#include "tests/support/test.h"

static Verge *right_verge(int segment)
{
    return &race.first.course.ring[segment].verges[1];
}

enum { SCRAPED = 1 << 15 };

/* Drives until the first touch, and returns what it was. */
static unsigned drive_to_touch(Input input, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        tick_alone(&race, input);
        unsigned touch = (race.first.cues.events & (CUE_BUMP | CUE_CRASH)) |
                         (race.first.driver.car.scrape ? SCRAPED : 0);
        if (touch)
            return touch;
    }
    return 0;
}

static float speed_after(Input input, int ticks)
{
    assert_int_equal(drive_to_touch(input, ticks), 0);
    return race.first.driver.car.speed;
}

static void speed_builds_gradually_and_answers_to_drag_brakes_and_hills(void **state)
{
    (void)state;
    start_straight((TrackPiece){0}, 0, 0);
    race.first.driver.car.pull = 0;
    float early = speed_after(FLAT_OUT, 10), later = speed_after(FLAT_OUT, 10);
    assert_true(later > 2.5f * early);
    float top = speed_after(FLAT_OUT, 900);
    assert_true(top > 67 && top <= handling_default.top_speed);
    float coasting = speed_after((Input){0}, 60);
    assert_true(coasting < top - 2 &&
                speed_after((Input){.throttle = 1, .brake = 1}, 60) < coasting - 20);

    start_straight((TrackPiece){.climb_m = 100}, 0, TOP);
    assert_true(speed_after(FLAT_OUT, 480) < TOP - 3);
    start_straight((TrackPiece){.climb_m = -100}, 0, TOP);
    assert_true(speed_after(FLAT_OUT, 480) > TOP + 3);
}

static void a_bend_builds_a_drift_outwards_and_the_nose_points_in(void **state)
{
    (void)state;
    start_straight((TrackPiece){.bend = 50}, 0, TOP);
    speed_after(FLAT_OUT, 70);
    assert_true(race.first.driver.car.drift < -4 && race.first.driver.car.place.side_m < -1 &&
                race.first.driver.car.yaw > 0.05f);
    for (int i = 0; i < COURSE_RING; i++)
        race.first.course.ring[i].curvature = 0;
    speed_after((Input){.steer = 0.2f, .throttle = 1}, 70);
    assert_true(abs_float(race.first.driver.car.drift) < 0.5f);
}

static void leaving_the_road_costs_speed(void **state)
{
    (void)state;
    start_straight((TrackPiece){0}, 9, TOP);
    assert_true(speed_after(FLAT_OUT, 240) < handling_default.off_road_speed + 1);
    assert_true(race.first.cues.rough > 0.9f);
}

static void running_into_a_slower_car_leaves_seventy_percent_of_its_speed(void **state)
{
    (void)state;
    start_straight((TrackPiece){0}, 0, TOP);
    add_vehicle(30, 0, 40);
    assert_int_equal(drive_to_touch(FLAT_OUT, 200), CUE_BUMP);
    assert_float_equal(race.first.driver.car.speed, 28, 0.01f);
}

static void a_hard_hit_is_a_crash_of_two_seconds(void **state)
{
    (void)state;
    start_straight((TrackPiece){0}, 0, TOP);
    add_vehicle(30, 0, 25);
    assert_int_equal(drive_to_touch(FLAT_OUT, 200), CUE_CRASH);
    float wrecked = race.first.driver.car.speed;
    assert_true(speed_after(FLAT_OUT, 2 * TICKS_PER_SECOND) < wrecked / 2);
    assert_true(speed_after(FLAT_OUT, 60) > 8);
    assert_int_equal(race.first.tally.crashes, 1);
}

static void a_glancing_touch_scrapes_and_does_not_stop_the_car(void **state)
{
    (void)state;
    start_straight((TrackPiece){0}, 1.6f, TOP);
    add_vehicle(30, 0, 25);
    assert_int_equal(drive_to_touch(FLAT_OUT, 200), SCRAPED);
    assert_true(race.first.driver.car.speed > TOP - 2);

    start_straight((TrackPiece){.tunnel = true}, 0, TOP);
    assert_int_equal(drive_to_touch((Input){.steer = 1, .throttle = 1}, 200), SCRAPED);
    for (int i = 0; i < 60; i++) {
        tick_alone(&race, (Input){.steer = 1, .throttle = 1});
        assert_true(race.first.driver.car.place.side_m + CAR_HALF_WIDTH_M < TUNNEL_HALF_M + 0.001f);
    }
    assert_true(race.first.driver.car.speed > 40 && race.first.driver.car.speed < TOP - 10 &&
                race.first.tally.crashes == 0);
}

/* From every distance, so that the car meets it at every point of a tick. */
static void nothing_is_passed_through_at_top_speed(void **state)
{
    (void)state;
    for (int i = 0; i < 160; i++) {
        start_straight((TrackPiece){.tunnel = i % 4 == 0}, i % 4 == 3 ? 0 : 15, 1.15f * TOP);
        race.first.driver.car.place.along = race.first.driver.before.along =
            along_plus(0, -15 + (float)i * 0.01f);
        if (i % 4 == 1)
            right_verge(0)->near = (Prop){PROP_LAMP, 30, 128};
        if (i % 4 == 2)
            right_verge(0)->lot = (BuildingLot){1, 0, 14, 3, 0};
        if (i % 4 == 3)
            add_vehicle(16, 0, 0);
        assert_int_equal(drive_to_touch(FLAT_OUT, 30), CUE_CRASH);
        assert_true(along_gap(race.first.driver.car.place.along, 0) < 1.6f - CAR_HALF_LENGTH_M);
    }
}

static void a_slow_car_works_its_way_round_what_stops_it(void **state)
{
    (void)state;
    start_straight((TrackPiece){0}, 15, 15);
    right_verge(0)->near = (Prop){PROP_BILLBOARD, 30, 128};
    assert_int_equal(drive_to_touch(FLAT_OUT, 200), CUE_BUMP);
    for (int i = 0; i < 180; i++)
        tick_alone(&race, FLAT_OUT);
    assert_true(along_gap(race.first.driver.car.place.along, 0) > 10);
}

static void no_way_of_steering_wedges_the_car(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 36; seed++) {
        race_start(&race, &(RaceSetup){seed, seed & 4 ? RACE_CRUISE : RACE_TIME_TRIAL,
                                       DIFFICULTY_NORMAL, .plan = NULL});
        for (int spell = 0; spell < 12 && race.first.phase == RACE_RUNNING; spell++) {
            uint32_t before_m = race.first.tally.distance_m;
            for (int tick = 0; tick < 15 * TICKS_PER_SECOND; tick++)
                tick_alone(&race, (Input){.steer = (float)(seed % 3) - 1, .throttle = 1});
            assert_true(race.first.tally.distance_m > before_m);
        }
    }
}

static bool are_apart(const Body *a, const Body *b)
{
    const Vehicle *one = &race.traffic.vehicles[a->vehicle],
                  *two = &race.traffic.vehicles[b->vehicle];
    float aside_m =
        one->branch == two->branch ? one->place.side_m - two->place.side_m : a->side_m - b->side_m;
    return abs_float(aside_m) >= 2 * CAR_HALF_WIDTH_M ||
           abs_float(along_gap(a->along, b->along)) >= a->half_length_m + b->half_length_m;
}

static void traffic_stays_near_changes_lane_and_keeps_apart(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 8; seed++) {
        race_start(&race, &(RaceSetup){seed, seed % 2 ? RACE_CRUISE : RACE_CIRCUIT, DIFFICULTY_HARD,
                                       .plan = NULL});
        int changing = 0;
        for (int tick = 0; tick < 6000; tick++) {
            tick_alone(&race, tick % 3000 < 2200 ? race_autopilot(&race, 0) : (Input){.brake = 1});
            Bodies bodies;
            race_bodies(&race, &race.first, &bodies);
            const Body *traffic = bodies.at + race.driver_count;
            int near = 0;
            for (const Body *a = traffic; a != bodies.at + bodies.count; a++) {
                near += abs_float(along_gap(a->along, race.first.driver.car.place.along)) < 520;
                changing += a->side_m != a->side_before_m;
                for (const Body *b = traffic; b != a; b++)
                    assert_true(are_apart(a, b));
            }
            assert_true(near >= 6);
        }
        assert_true(changing > 300);
    }
}

static void the_countdown_holds_the_car_for_three_seconds(void **state)
{
    (void)state;
    race_start(&race, &(RaceSetup){.countdown = true});
    int counts = 0;
    for (int i = 0; i < 3 * TICKS_PER_SECOND; i++) {
        assert_true(race.first.phase == RACE_STARTING && race.first.driver.car.speed == 0);
        tick_alone(&race, FLAT_OUT);
        counts += race.first.cues.events == CUE_COUNT;
    }
    assert_true(counts == 3 && race.first.cues.events == CUE_GO &&
                race.first.phase == RACE_RUNNING);
}

static void the_side_of_the_road_chooses_five_stages_in_five_landscapes(void **state)
{
    (void)state;
    for (uint32_t route = 0; route < 16; route += 3) {
        race_start(&race, &(RaceSetup){.seed = route, .mode = RACE_ARCADE});
        while (race.first.phase == RACE_RUNNING) {
            Input input = race_autopilot(&race, 0);
            float spread_m = course_spread(&race.first.course,
                                           along_plus(race.first.driver.car.place.along, 60));
            float goal_m = route >> (3 - race.first.forks % 4) & 1 ? spread_m : -spread_m;
            if (spread_m > 0 && !race.first.course.branch)
                input.steer = (goal_m - race.first.driver.car.place.side_m) / 4;
            tick_alone(&race, input);
        }
        assert_true(race.first.phase == RACE_FINISHED && race.first.stage == RACE_STAGES - 1);
        assert_int_equal(race.first.route, route);
        for (int stage = 1; stage < RACE_STAGES; stage++)
            for (int earlier = 0; earlier < stage; earlier++)
                assert_int_not_equal(race.first.visited[stage], race.first.visited[earlier]);
    }
}

static void only_an_arcade_run_ends_by_the_clock(void **state)
{
    (void)state;
    for (RaceMode mode = 0; mode < RACE_MODE_COUNT; mode++) {
        race_start(&race, &(RaceSetup){.mode = mode});
        for (int i = 0; i < 100 * TICKS_PER_SECOND; i++)
            tick_alone(&race, (Input){.brake = 1});
        assert_int_equal(race.first.phase, mode == RACE_ARCADE ? RACE_TIME_UP : RACE_RUNNING);
    }
}

static void the_ghost_is_the_best_lap_and_retraces_it(void **state)
{
    (void)state;
    static Ghost ghost;
    static GhostPlace driven[PLAN_USUAL_LAPS + 1][70 * TICKS_PER_SECOND];
    race_start(&race, &(RaceSetup){.seed = 5, .mode = RACE_TIME_TRIAL, .ghost = &ghost});
    int replaced = 0;
    while (race.first.phase == RACE_RUNNING) {
        driven[race.first.lap][race.first.lap_ticks] =
            (GhostPlace){along_gap(race.first.driver.car.place.along, race.first.lap_start),
                         race.first.driver.car.place.side_m};
        Input input = race_autopilot(&race, 0);
        input.throttle *= race.first.lap == PLAN_USUAL_LAPS ? 0.8f : 1;
        tick_alone(&race, input);
        replaced += race.ghost_replaced;
    }
    assert_int_equal(replaced, 2);
    assert_int_equal(ghost.lap_ticks, race.first.lap_times[1]);
    assert_int_equal(plan_hash(&ghost.plan), plan_hash(&race.first.course.plan));
    for (uint32_t tick = 0; tick < ghost.lap_ticks; tick++) {
        GhostPlace place = ghost_place(&ghost, (float)tick);
        assert_float_equal(place.along_m, driven[2][tick].along_m, 0.6f);
        assert_float_equal(place.side_m, driven[2][tick].side_m, LANE_M / 4);
    }
}

static void the_same_seed_and_inputs_give_the_same_race(void **state)
{
    (void)state;
    uint32_t hashes[4];
    for (int run = 0; run < 4; run++) {
        race_start(&race, &(RaceSetup){.seed = run == 2 ? 10 : 9});
        for (int i = 0; i < 600; i++)
            tick_alone(&race, run == 3 && i == 590 ? (Input){.steer = 1, .brake = 1}
                                                   : race_autopilot(&race, 0));
        hashes[run] = race_hash(&race);
    }
    assert_true(hashes[0] == hashes[1] && hashes[0] != hashes[2] && hashes[0] != hashes[3]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speed_builds_gradually_and_answers_to_drag_brakes_and_hills),
        cmocka_unit_test(a_bend_builds_a_drift_outwards_and_the_nose_points_in),
        cmocka_unit_test(leaving_the_road_costs_speed),
        cmocka_unit_test(running_into_a_slower_car_leaves_seventy_percent_of_its_speed),
        cmocka_unit_test(a_hard_hit_is_a_crash_of_two_seconds),
        cmocka_unit_test(a_glancing_touch_scrapes_and_does_not_stop_the_car),
        cmocka_unit_test(nothing_is_passed_through_at_top_speed),
        cmocka_unit_test(a_slow_car_works_its_way_round_what_stops_it),
        cmocka_unit_test(no_way_of_steering_wedges_the_car),
        cmocka_unit_test(traffic_stays_near_changes_lane_and_keeps_apart),
        cmocka_unit_test(the_countdown_holds_the_car_for_three_seconds),
        cmocka_unit_test(the_side_of_the_road_chooses_five_stages_in_five_landscapes),
        cmocka_unit_test(only_an_arcade_run_ends_by_the_clock),
        cmocka_unit_test(the_ghost_is_the_best_lap_and_retraces_it),
        cmocka_unit_test(the_same_seed_and_inputs_give_the_same_race),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
