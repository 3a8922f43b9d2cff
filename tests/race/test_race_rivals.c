/* Rivals and a second player: several drivers in one world. */
#include "race/nearby.h"
#include "race/standings.h"
#include "tests/race/alone.h"
#include "tests/support/test.h"

static Race race;
static RacePlayer second;

static const TrackPlan SHORT_LAP = {.laps = 9, .piece_count = 1, .pieces = {{.length_m = 800}}};

static void tick_both(Input first, Input other)
{
    race_tick(&race, (Input[]){first, other});
}

static const NearbyCar *nearby_driver(const RacePlayer *player, int driver)
{
    static NearbyCar cars[RACE_MOST_CARS];
    int count = race_nearby(&race, player, 1, cars);
    for (int i = 0; i < count; i++)
        if (cars[i].driver == driver)
            return &cars[i];
    return NULL;
}

static void a_rival_a_lap_apart_is_seen_and_hit(void **state)
{
    (void)state;
    for (int laps = -2; laps <= 2; laps++) {
        race_start(&race, &(RaceSetup){.plan = &SHORT_LAP, .difficulty = DIFFICULTY_NORMAL});
        Car *car = &race.first.driver.car, *rival = &race.rivals[RACE_GRID - 2].car;
        car->speed = 60;
        rival->place = (Place){along_plus(car->place.along, 6 + 800 * (float)laps), 0};
        race.rivals[RACE_GRID - 2].before = rival->place;
        assert_float_equal(along_gap(nearby_driver(&race.first, 7)->place.along, car->place.along),
                           6, 0.01f);
        for (int i = 0; i < 5; i++)
            tick_alone(&race, (Input){.throttle = 1});
        assert_int_equal(race.first.tally.crashes, 1);
    }
}

/* However far behind the player falls or ahead it gets, a rival has only its own car. */
static void no_rival_outdoes_its_car_or_passes_through_another(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 3; seed++) {
        race_start(&race, &(RaceSetup){.seed = seed, .difficulty = DIFFICULTY_HARD});
        for (int i = 0; i < RACE_GRID - 1; i++)
            race.rivals[i].car.place.along -= (Along)(seed * 200 * ALONG_SEGMENT);
        for (int tick = 0; tick < 5000; tick++) {
            tick_alone(&race, race_autopilot(&race, 0));
            for (const Driver *rival = race.rivals; rival != race.rivals + RACE_GRID - 1; rival++) {
                Handling handling = race_handling(&race, rival);
                float most = handling.top_speed * (1 + handling.boost_speed + handling.draft_speed);
                assert_true(rival->car.speed < most + 4); /* Downhill */
                assert_true(abs_float(along_gap(rival->car.place.along, rival->before.along)) < 3);
                for (const Driver *other = race.rivals; other != rival; other++)
                    assert_true(
                        abs_float(other->car.place.side_m - rival->car.place.side_m) > 1 ||
                        abs_float(along_gap(other->car.place.along, rival->car.place.along)) > 3);
            }
        }
    }
}

static void the_table_is_in_the_order_of_finishing(void **state)
{
    (void)state;
    race_start(&race, &(RaceSetup){.seed = 3, .difficulty = DIFFICULTY_HARD});
    Standing foreseen[RACE_GRID], table[RACE_GRID];
    while (!race_is_over(&race))
        tick_alone(&race, race_autopilot(&race, 0));
    race_standings(&race, foreseen);
    for (int i = 0; i < 30 * TICKS_PER_SECOND; i++)
        tick_alone(&race, (Input){0});
    race_standings(&race, table);
    unsigned drivers = 0;
    for (int i = 0; i < RACE_GRID; i++) {
        assert_true(table[i].finished && (i == 0 || table[i].ticks >= table[i - 1].ticks));
        assert_in_range(foreseen[i].ticks, table[i].ticks - 240, table[i].ticks + 240);
        drivers |= 1U << table[i].driver;
    }
    assert_int_equal(drivers, 0xFF);
    assert_int_equal(table[race.first.driver.position - 1].ticks, race.first.ticks);
}

static void two_players_touch_and_each_hears_its_own_crash(void **state)
{
    (void)state;
    race_start(&race, &(RaceSetup){.mode = RACE_TIME_TRIAL, .plan = &SHORT_LAP, .second = &second});
    Car *one = &race.first.driver.car, *two = &second.driver.car;
    int scrapes = 0;
    for (int i = 0; i < 200; i++) {
        tick_both((Input){.steer = 0.3f, .throttle = 1}, (Input){.steer = -0.3f, .throttle = 1});
        assert_true(two->place.side_m - one->place.side_m > 2 * CAR_HALF_WIDTH_M - 0.01f);
        scrapes += one->scrape == 1 && two->scrape == -1;
    }
    assert_true(scrapes > 10);

    two->place = (Place){along_plus(one->place.along, -5), one->place.side_m};
    two->speed = one->speed + 50;
    tick_both((Input){0}, (Input){0});
    assert_true((second.cues.events & CUE_CRASH) && !(race.first.cues.events & CUE_CRASH));
    assert_true(second.tally.crashes == 1 && race.first.tally.crashes == 0);
}

static void two_autopilots_finish_every_mode_each_in_its_own_way(void **state)
{
    (void)state;
    for (RaceMode mode = 0; mode < RACE_CRUISE; mode++) {
        race_start(&race, &(RaceSetup){.seed = 8, .mode = mode, .second = &second});
        int apart = 0;
        while (!race_is_over(&race)) {
            tick_both(race_autopilot(&race, 0), race_autopilot(&race, 1));
            apart += abs_float(race.first.pose.place.side_m - second.pose.place.side_m) > 1;
        }
        assert_true(race.first.phase == RACE_FINISHED && second.phase == RACE_FINISHED);
        assert_true(apart > (int)race.ticks / 3 && race.first.ticks != second.ticks);
        assert_int_equal(race.first.ticks < second.ticks,
                         race.first.driver.position < second.driver.position);
    }
}

static void a_player_who_stops_does_not_hold_up_the_other(void **state)
{
    (void)state;
    race_start(&race, &(RaceSetup){.plan = &SHORT_LAP, .second = &second});
    while (!race_is_over(&race) && race.ticks < 300 * TICKS_PER_SECOND)
        tick_both((Input){.brake = 1}, race_autopilot(&race, 1));
    assert_true(second.phase == RACE_FINISHED && second.lap == SHORT_LAP.laps);
    assert_true(race.first.phase == RACE_TIME_UP && race.first.driver.position == RACE_GRID);
}

static Input taking_way(int index, int branch)
{
    const RacePlayer *player = race_player(&race, index);
    const Car *car = &player->driver.car;
    Input input = race_autopilot(&race, index);
    float spread_m = course_spread(&player->course, along_plus(car->place.along, 60));
    if (spread_m > 0 && !player->course.branch && car->place.side_m * (float)branch < 3)
        input.steer = (float)branch;
    return input;
}

static void players_who_take_different_ways_meet_no_more(void **state)
{
    (void)state;
    for (int branch = -1; branch <= 1; branch += 2) {
        race_start(&race, &(RaceSetup){.seed = 2, .mode = RACE_CRUISE, .second = &second});
        while (race.first.stage == 0 || second.stage == 0)
            tick_both(taking_way(0, -1), taking_way(1, branch));
        for (int i = 0; i < 200; i++)
            tick_both(race_autopilot(&race, 0), race_autopilot(&race, 1));
        assert_int_equal(race.first.land == second.land, branch < 0);
        assert_int_equal(nearby_driver(&race.first, 1) || nearby_driver(&second, 0), branch < 0);
        NearbyCar cars[RACE_MOST_CARS];
        assert_true(race_nearby(&race, &race.first, 1, cars) >= 4);
        assert_true(race_nearby(&race, &second, 1, cars) >= 4);
    }
}

/* Each player in turn drives well, wildly or not at all, so they meet and part in every way. */
static void whatever_two_players_do_no_car_near_one_jumps_or_appears(void **state)
{
    (void)state;
    Random random = {7};
    for (uint32_t seed = 0; seed < 8; seed++) {
        race_start(&race, &(RaceSetup){.seed = seed,
                                       .mode = seed % 2 ? RACE_CRUISE : RACE_CIRCUIT,
                                       .plan = seed % 4 ? NULL : &SHORT_LAP,
                                       .second = &second});
        int moods[2] = {0, 0};
        for (int tick = 0; tick < 7000; tick++) {
            Input inputs[2];
            NearbyCar before[RACE_MOST_CARS], after[RACE_MOST_CARS];
            const RacePlayer *viewer = race_player(&race, tick % 2);
            for (int i = 0; i < 2; i++) {
                moods[i] = tick % 150 ? moods[i] : random_int(&random, -1, 8);
                inputs[i] = moods[i] > 1
                                ? race_autopilot(&race, i)
                                : (Input){(float)moods[i], 1, moods[i] ? 0.0f : 1.0f, true, false};
            }
            int had = race_nearby(&race, viewer, 1, before);
            uint32_t forks = viewer->forks;
            race_tick(&race, inputs);
            int count = race_nearby(&race, viewer, 1, after);
            for (const NearbyCar *car = after; car != after + count; car++) {
                float gap_m = along_gap(car->place.along, viewer->driver.car.place.along);
                bool known = gap_m < -30 || gap_m > 300 || abs_float(car->place.side_m) > 60;
                for (const NearbyCar *old = before; old != before + had; old++)
                    known |= abs_float(along_gap(car->place.along, old->place.along)) < 2.5f &&
                             (abs_float(car->place.side_m - old->place.side_m) < 4 ||
                              viewer->forks != forks);
                assert_true(known);
            }
        }
    }
}

static void a_race_can_start_at_any_metre_and_times_only_whole_laps(void **state)
{
    (void)state;
    static const uint32_t starts_m[] = {1, 437, 799, 800, 1300, UINT32_MAX};
    for (int i = 0; i < 2 * COUNT_OF(starts_m); i++) {
        uint32_t start_m = starts_m[i / 2];
        race_start(&race, &(RaceSetup){.mode = i % 2 ? RACE_CIRCUIT : RACE_TIME_TRIAL,
                                       .plan = &SHORT_LAP,
                                       .start_m = start_m});
        assert_int_equal(race_lap_metre(&race, 0), start_m % 800);
        while (race.first.lap < 2)
            tick_alone(&race, race_autopilot(&race, 0));
        assert_in_range(race.first.lap_times[0], 9 * TICKS_PER_SECOND, 20 * TICKS_PER_SECOND);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rival_a_lap_apart_is_seen_and_hit),
        cmocka_unit_test(no_rival_outdoes_its_car_or_passes_through_another),
        cmocka_unit_test(the_table_is_in_the_order_of_finishing),
        cmocka_unit_test(two_players_touch_and_each_hears_its_own_crash),
        cmocka_unit_test(two_autopilots_finish_every_mode_each_in_its_own_way),
        cmocka_unit_test(a_player_who_stops_does_not_hold_up_the_other),
        cmocka_unit_test(players_who_take_different_ways_meet_no_more),
        cmocka_unit_test(whatever_two_players_do_no_car_near_one_jumps_or_appears),
        cmocka_unit_test(a_race_can_start_at_any_metre_and_times_only_whole_laps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
