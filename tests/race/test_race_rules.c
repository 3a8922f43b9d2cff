#include "race/race.h"
#include "tests/support/test.h"

static Race race;
static const Input FLAT_OUT = {0, 1, 0};
static const float TOP = 68;

/* An empty straight, with the car moving at `speed`. Nothing stands beside it for 400 m. */
static void start_straight(TrackPiece piece, float side_m, float speed)
{
    static TrackPlan plan;
    piece.length_m = 1000;
    plan = (TrackPlan){.piece_count = 2, .pieces = {piece, {.length_m = 100}}};
    race_start(&race, &(RaceSetup){.mode = RACE_TIME_TRIAL, .plan = &plan});
    for (int i = 0; i < COURSE_RING; i++) {
        Segment *segment = &race.course.ring[i];
        segment->verges[0] = segment->verges[1] = (Verge){.near.kind = PROP_NONE};
        segment->mark = MARK_NONE;
    }
    race.car.place.side_m = race.pose.place.side_m = side_m;
    race.car.speed = speed;
    race.car.pull = 1;
}

static Vehicle *add_vehicle(float ahead_m, int lane, float speed)
{
    Vehicle *vehicle = &race.traffic.vehicles[race.traffic.count++];
    Place place = {along_plus(race.car.place.along, ahead_m), (float)lane * LANE_M};
    *vehicle = (Vehicle){place, place, speed, speed, INT16_MAX, (int8_t)lane, .kind = VEHICLE_VAN};
    return vehicle;
}

static Verge *right_verge(int segment)
{
    return &race.course.ring[segment].verges[1];
}

enum { SCRAPED = 1 << 15 };

/* Drives until the first touch, and returns what it was. */
static unsigned drive_to_touch(Input input, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        race_tick(&race, input);
        unsigned touch =
            (race.cues.events & (CUE_BUMP | CUE_CRASH)) | (race.car.scrape ? SCRAPED : 0);
        if (touch)
            return touch;
    }
    return 0;
}

static float speed_after(Input input, int ticks)
{
    assert_int_equal(drive_to_touch(input, ticks), 0);
    return race.car.speed;
}

static void speed_builds_gradually_and_answers_to_drag_brakes_and_hills(void **state)
{
    (void)state;
    start_straight((TrackPiece){0}, 0, 0);
    race.car.pull = 0;
    float early = speed_after(FLAT_OUT, 10), later = speed_after(FLAT_OUT, 10);
    assert_true(later > 2.5f * early);
    float top = speed_after(FLAT_OUT, 900);
    assert_true(top > 67 && top <= handling_default.top_speed);
    float coasting = speed_after((Input){0, 0, 0}, 60);
    assert_true(coasting < top - 2 && speed_after((Input){0, 1, 1}, 60) < coasting - 20);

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
    assert_true(race.car.drift < -4 && race.car.place.side_m < -1 && race.car.yaw > 0.05f);
    for (int i = 0; i < COURSE_RING; i++)
        race.course.ring[i].curvature = 0;
    speed_after((Input){0.2f, 1, 0}, 70);
    assert_true(abs_float(race.car.drift) < 0.5f);
}

static void leaving_the_road_costs_speed(void **state)
{
    (void)state;
    start_straight((TrackPiece){0}, 9, TOP);
    assert_true(speed_after(FLAT_OUT, 240) < handling_default.off_road_speed + 1);
    assert_true(race.cues.rough > 0.9f);
}

static void running_into_a_slower_car_leaves_seventy_percent_of_its_speed(void **state)
{
    (void)state;
    start_straight((TrackPiece){0}, 0, TOP);
    add_vehicle(30, 0, 40);
    assert_int_equal(drive_to_touch(FLAT_OUT, 200), CUE_BUMP);
    assert_float_equal(race.car.speed, 28, 0.01f);
}

static void a_hard_hit_is_a_crash_of_two_seconds(void **state)
{
    (void)state;
    start_straight((TrackPiece){0}, 0, TOP);
    add_vehicle(30, 0, 25);
    assert_int_equal(drive_to_touch(FLAT_OUT, 200), CUE_CRASH);
    float wrecked = race.car.speed;
    assert_true(speed_after(FLAT_OUT, 2 * TICKS_PER_SECOND) < wrecked / 2);
    assert_true(speed_after(FLAT_OUT, 60) > 8);
    assert_int_equal(race.tally.crashes, 1);
}

static void a_glancing_touch_scrapes_and_does_not_stop_the_car(void **state)
{
    (void)state;
    start_straight((TrackPiece){0}, 1.6f, TOP);
    add_vehicle(30, 0, 25);
    assert_int_equal(drive_to_touch(FLAT_OUT, 200), SCRAPED);
    assert_true(race.car.speed > TOP - 2);

    start_straight((TrackPiece){.tunnel = true}, 0, TOP);
    assert_int_equal(drive_to_touch((Input){1, 1, 0}, 200), SCRAPED);
    for (int i = 0; i < 60; i++) {
        race_tick(&race, (Input){1, 1, 0});
        assert_true(race.car.place.side_m + CAR_HALF_WIDTH_M < TUNNEL_HALF_M + 0.001f);
    }
    assert_true(race.car.speed > 40 && race.car.speed < TOP - 10 && race.tally.crashes == 0);
}

/* From every distance, so that the car meets it at every point of a tick. */
static void nothing_is_passed_through_at_top_speed(void **state)
{
    (void)state;
    for (int i = 0; i < 160; i++) {
        start_straight((TrackPiece){.tunnel = i % 4 == 0}, i % 4 == 3 ? 0 : 15, 1.15f * TOP);
        race.car.place.along = race.pose.place.along = along_plus(0, -15 + (float)i * 0.01f);
        if (i % 4 == 1)
            right_verge(0)->near = (Prop){PROP_LAMP, 30, 128};
        if (i % 4 == 2)
            right_verge(0)->lot = (BuildingLot){1, 0, 14, 3, 0};
        if (i % 4 == 3)
            add_vehicle(16, 0, 0);
        assert_int_equal(drive_to_touch(FLAT_OUT, 30), CUE_CRASH);
        assert_true(along_gap(race.car.place.along, 0) < 1.6f - CAR_HALF_LENGTH_M);
    }
}

static void a_slow_car_works_its_way_round_what_stops_it(void **state)
{
    (void)state;
    start_straight((TrackPiece){0}, 15, 15);
    right_verge(0)->near = (Prop){PROP_BILLBOARD, 30, 128};
    assert_int_equal(drive_to_touch(FLAT_OUT, 200), CUE_BUMP);
    for (int i = 0; i < 180; i++)
        race_tick(&race, FLAT_OUT);
    assert_true(along_gap(race.car.place.along, 0) > 10);
}

static void no_way_of_steering_wedges_the_car(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 36; seed++) {
        race_start(&race, &(RaceSetup){seed, seed & 4 ? RACE_CRUISE : RACE_TIME_TRIAL,
                                       DIFFICULTY_NORMAL, .plan = NULL});
        for (int spell = 0; spell < 12 && race.phase == RACE_RUNNING; spell++) {
            uint32_t before_m = race.tally.distance_m;
            for (int tick = 0; tick < 15 * TICKS_PER_SECOND; tick++)
                race_tick(&race, (Input){(float)(seed % 3) - 1, 1, 0});
            assert_true(race.tally.distance_m > before_m);
        }
    }
}

static bool are_apart(const Vehicle *a, const Vehicle *b)
{
    Place at_a = vehicle_place(a, a->place, &race.course),
          at_b = vehicle_place(b, b->place, &race.course);
    float aside_m =
        a->branch == b->branch ? a->place.side_m - b->place.side_m : at_a.side_m - at_b.side_m;
    return abs_float(aside_m) >= 2 * CAR_HALF_WIDTH_M ||
           abs_float(along_gap(at_a.along, at_b.along)) >=
               vehicle_half_length(a) + vehicle_half_length(b);
}

static void traffic_stays_near_changes_lane_and_keeps_apart(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 8; seed++) {
        race_start(&race, &(RaceSetup){seed, seed % 2 ? RACE_CRUISE : RACE_CIRCUIT, DIFFICULTY_HARD,
                                       .plan = NULL});
        int changing = 0;
        for (int tick = 0; tick < 6000; tick++) {
            race_tick(&race, tick % 3000 < 2200 ? race_autopilot(&race) : (Input){0, 0, 1});
            int near = 0;
            for (int i = 0; i < race.traffic.count; i++) {
                const Vehicle *a = &race.traffic.vehicles[i];
                near += abs_float(along_gap(a->place.along, race.car.place.along)) < 520;
                changing += i >= race.traffic.rival_count && a->place.side_m != a->before.side_m;
                for (const Vehicle *b = race.traffic.vehicles; b != a; b++)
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
        assert_true(race.phase == RACE_STARTING && race.car.speed == 0);
        race_tick(&race, FLAT_OUT);
        counts += race.cues.events == CUE_COUNT;
    }
    assert_true(counts == 3 && race.cues.events == CUE_GO && race.phase == RACE_RUNNING);
}

static void the_side_of_the_road_chooses_each_of_five_stages(void **state)
{
    (void)state;
    for (uint32_t route = 0; route < 16; route += 3) {
        race_start(&race, &(RaceSetup){.seed = route, .mode = RACE_ARCADE});
        while (race.phase == RACE_RUNNING) {
            Input input = race_autopilot(&race);
            float spread_m = course_spread(&race.course, along_plus(race.car.place.along, 60));
            float goal_m = route >> (3 - race.forks % 4) & 1 ? spread_m : -spread_m;
            if (spread_m > 0 && !race.course.branch)
                input.steer = (goal_m - race.car.place.side_m) / 4;
            race_tick(&race, input);
        }
        assert_true(race.phase == RACE_FINISHED && race.stage == RACE_STAGES - 1);
        assert_int_equal(race.route, route);
        for (int stage = 1; stage < RACE_STAGES; stage++)
            assert_int_not_equal(race.visited[stage], race.visited[stage - 1]);
    }
}

static void only_an_arcade_run_ends_by_the_clock(void **state)
{
    (void)state;
    for (RaceMode mode = 0; mode < RACE_MODE_COUNT; mode++) {
        race_start(&race, &(RaceSetup){.mode = mode});
        for (int i = 0; i < 100 * TICKS_PER_SECOND; i++)
            race_tick(&race, (Input){0, 0, 1});
        assert_int_equal(race.phase, mode == RACE_ARCADE ? RACE_TIME_UP : RACE_RUNNING);
    }
}

static void the_ghost_is_the_best_lap_and_retraces_it(void **state)
{
    (void)state;
    static Ghost ghost;
    static GhostPlace driven[RACE_LAPS + 1][70 * TICKS_PER_SECOND];
    race_start(&race, &(RaceSetup){.seed = 5, .mode = RACE_TIME_TRIAL, .ghost = &ghost});
    int replaced = 0;
    while (race.phase == RACE_RUNNING) {
        driven[race.lap][race.lap_ticks] =
            (GhostPlace){along_gap(race.car.place.along, race.lap_start), race.car.place.side_m};
        Input input = race_autopilot(&race);
        input.throttle *= race.lap == RACE_LAPS ? 0.8f : 1;
        race_tick(&race, input);
        replaced += race.ghost_replaced;
    }
    assert_int_equal(replaced, 2);
    assert_int_equal(ghost.lap_ticks, race.lap_times[1]);
    assert_int_equal(plan_hash(&ghost.plan), plan_hash(&race.course.plan));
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
            race_tick(&race, run == 3 && i == 590 ? (Input){1, 0, 1} : race_autopilot(&race));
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
        cmocka_unit_test(the_side_of_the_road_chooses_each_of_five_stages),
        cmocka_unit_test(only_an_arcade_run_ends_by_the_clock),
        cmocka_unit_test(the_ghost_is_the_best_lap_and_retraces_it),
        cmocka_unit_test(the_same_seed_and_inputs_give_the_same_race),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
