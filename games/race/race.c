#include "race/race.h"

#include <string.h>

#include "race/nearby.h"
#include "race/player.h"
#include "race/progress.h"
#include "race/rivals.h"

typedef struct {
    float bend_push, crash_speed; /* Factors on the handling's */
    int traffic;                  /* Where there are no rivals */
} Challenge;

static const Challenge CHALLENGES[DIFFICULTY_COUNT] = {
    {0.75f, 1.3f, 6}, {1, 1.1f, 7}, {1.15f, 1, 9}};
enum { TRAFFIC_AMONG_RIVALS = 6, BOOST_THINK_TICKS = 4 };

#define BRAKING_KEEPS_STEER 0.97f /* A tick */
#define GRID_ROW_M 7.0f
#define RUN_UP_M 22.0f /* To the line, where there is no grid */

/* The two seats' autopilots: one takes the racing line, and the other hunts slipstreams. */
static const Style SEAT_STYLES[RACE_MOST_PLAYERS] = {
    {.daring = 1.05f, .apex = 1, .clearance_m = 0.6f, .drafts = true},
    {.daring = 0.95f, .apex = 0.5f, .lane_m = 3.3f, .clearance_m = 0.8f, .drafts = true},
};

static void adjust_handling(Race *race)
{
    bool trial = race->setup.mode == RACE_TIME_TRIAL;
    const Challenge *challenge = &CHALLENGES[trial ? DIFFICULTY_NORMAL : race->setup.difficulty];
    race->handling = race->setup.handling ? *race->setup.handling : handling_default;
    race->handling.bend_push *= challenge->bend_push;
    race->handling.crash_speed *= challenge->crash_speed;
}

static void plan_course(const RaceSetup *setup, TrackPlan *plan, bool has_laps)
{
    Landscape landscape = setup->plan ? setup->plan->landscape : setup->seed % LAND_COUNT;
    if (!has_laps)
        plan_generate_stage(plan, setup->seed, landscape);
    else if (setup->plan)
        *plan = *setup->plan;
    else
        plan_generate(plan, setup->seed, landscape);
}

/* Rivals stand in a staggered grid, the best in front, and the players side by side behind them. */
static Place grid_place(const Race *race, int index)
{
    int rival = index - race->player_count, rivals = race->driver_count - race->player_count;
    Along line = 0;
    if (race_has_laps(race) && race->setup.start_m) {
        uint32_t lap_m = (uint32_t)plan_segment_count(&race->first.course.plan) * SEGMENT_M;
        float back_m = (float)(lap_m - race->setup.start_m % lap_m);
        line = along_plus(0, (rivals ? GRID_ROW_M * (float)(rivals + 1) : RUN_UP_M) - back_m);
    }
    if (rival >= 0)
        return (Place){along_plus(line, -GRID_ROW_M * (float)(rival + 1)),
                       rival % 2 ? LANE_M : -LANE_M};
    float side_m = race->player_count == 1 ? 0 : index ? LANE_M / 2 : -LANE_M / 2;
    return (Place){along_plus(line, rivals ? -GRID_ROW_M * (float)(rivals + 1) : -RUN_UP_M),
                   side_m};
}

static void start_player(Race *race, int index)
{
    const RaceSetup *setup = &race->setup;
    RacePlayer *player = race_player(race, index);
    Place place = player->driver.car.place;
    player->driver.choice = (CarChoice){setup->cars[index].model % CAR_MODEL_COUNT,
                                        setup->cars[index].paint % CAR_PAINTS};
    player->phase = setup->countdown ? RACE_STARTING : RACE_RUNNING;
    player->pose = player->pose_before = (Pose){.place = place, .camera_side_m = place.side_m};
    uint32_t stages = setup->mode == RACE_ARCADE   ? RACE_STAGES
                      : setup->mode == RACE_CRUISE ? UINT32_MAX
                                                   : COURSE_LAPS;
    course_start(&player->course, setup->seed, stages, place.along);
}

void race_start(Race *race, const RaceSetup *setup)
{
    RaceSetup kept = *setup; /* It may be the race's own. */
    memset(race, 0, sizeof *race);
    race->setup = kept;
    race->random.state = hash_add(kept.seed, RACE_GRID);
    race->player_count = kept.second ? 2 : 1;
    race->driver_count = kept.mode == RACE_CIRCUIT ? RACE_GRID : race->player_count;
    adjust_handling(race);

    bool has_laps = kept.mode == RACE_CIRCUIT || kept.mode == RACE_TIME_TRIAL;
    plan_course(&kept, &race->first.course.plan, has_laps);
    race->laps = has_laps ? plan_laps(&race->first.course.plan) : 0;
    if (has_laps)
        lap_map_make(&race->map, &race->first.course.plan);
    if (kept.second)
        *kept.second = race->first;
    for (int i = 0; i < race->driver_count; i++) {
        Driver *driver = race_driver(race, i);
        driver->car.place = driver->before = grid_place(race, i);
        if (i < race->player_count)
            start_player(race, i);
        else
            rival_start(race, driver, i - race->player_count);
    }
    int quota = kept.mode == RACE_CIRCUIT      ? TRAFFIC_AMONG_RIVALS
                : kept.mode == RACE_TIME_TRIAL ? 0
                                               : CHALLENGES[kept.difficulty].traffic;
    traffic_start(&race->traffic, kept.seed, quota, race->player_count,
                  race->first.driver.car.place.along);
    progress_start(race);
}

static Input seat_input(const Race *race, int index, Bodies *bodies)
{
    const RacePlayer *player = race_player(race, index);
    const Car *car = &player->driver.car;
    Handling handling = race_handling(race, &player->driver);
    Style style = SEAT_STYLES[index];
    style.branch = hash_add(race->setup.seed, player->stage) % 2 ? 1 : -1;
    Aim aim = autopilot_aim(car, bodies_driver(bodies, index), bodies, &handling, &style);
    Input input = autopilot_input(car, &player->course, &handling, aim);
    input.auto_boost = true;
    return input;
}

Input race_autopilot(const Race *race, int player)
{
    Bodies bodies;
    race_bodies(race, race_player(race, player), &bodies);
    return seat_input(race, player, &bodies);
}

static void count_down(RacePlayer *player, Input input)
{
    Car *car = &player->driver.car;
    if (player->phase_ticks % TICKS_PER_SECOND == 1)
        player->cues.events |= CUE_COUNT;
    car->pull = approach(car->pull, 0.6f * clamp_float(input.throttle, 0, 1), TICK_S);
    if (player->phase_ticks == RACE_COUNTDOWN_TICKS) {
        player->cues.events |= CUE_GO;
        player_enter(player, RACE_RUNNING);
    }
}

static Input player_input(const Race *race, int index, Bodies *bodies, Input input)
{
    RacePhase phase = race_player(race, index)->phase;
    if (phase != RACE_RUNNING) {
        input = seat_input(race, index, bodies);
        input.auto_boost = false;
    }
    if (phase == RACE_TIME_UP)
        return (Input){.steer = input.steer, .brake = max_float(input.brake, 0.5f)};
    /* Both buttons together brake, and say nothing of the wheel: it stays nearly where it was. */
    if (input.auto_boost && input.brake > 0 && input.steer == 0)
        input.steer = BRAKING_KEEPS_STEER * race_player(race, index)->driver.car.steer;
    input.steer = clamp_float(input.steer, -1, 1);
    input.throttle = clamp_float(input.throttle, 0, 1);
    input.brake = clamp_float(input.brake, 0, 1);
    return input;
}

static void move_driver(Race *race, int index, Bodies *bodies, const Input *inputs)
{
    Driver *driver = race_driver(race, index);
    Handling handling = race_handling(race, driver);
    bool is_player = index < race->player_count;
    Input input = is_player ? player_input(race, index, bodies, inputs[index])
                            : rival_input(race, index, bodies, &handling);
    if (boost_is_ready(driver) &&
        (input.boost ||
         (input.auto_boost && (race->ticks + (uint32_t)index) % BOOST_THINK_TICKS == 0 &&
          boost_is_timely(&driver->car, bodies_driver(bodies, index), bodies, &handling)))) {
        boost_fire(driver, &handling);
        if (is_player)
            race_player(race, index)->cues.events |= CUE_BOOST;
    }
    driver->before = driver->car.place;
    car_drive(&driver->car, bodies->course, &handling, input);
}

/* Each driver is on the road of a player: its own, or for a rival the first player's. */
static bool is_on_road_of(const Race *race, int driver, int player)
{
    return driver == player || (player == 0 && driver >= race->player_count);
}

static void move_cars(Race *race, int player, const Input *inputs)
{
    Bodies bodies;
    race_bodies(race, race_player(race, player), &bodies);
    for (int i = 0; i < race->driver_count; i++)
        if (is_on_road_of(race, i, player))
            move_driver(race, i, &bodies, inputs);
    Watchers watchers = {player, &race_player(race, player)->driver.car, NULL};
    if (race->setup.second && race_shares_road(race, watchers.car->place.along))
        watchers.other = &race_player(race, !player)->driver.car;
    traffic_advance(&race->traffic, watchers, &bodies);
}

/* A pair of drivers is settled once, by the first of them. */
static void collide_driver(Race *race, int index, Bodies *bodies, Hit *hits)
{
    Driver *driver = race_driver(race, index);
    Body *self = bodies_driver(bodies, index);
    for (Body *body = self + 1; body != bodies->at + bodies->count; body++) {
        Car *other = body->driver == NO_DRIVER ? NULL : &race_driver(race, body->driver)->car;
        Contact contact =
            collide_cars(&driver->car, self, other, body, bodies->course, &race->handling);
        hits[index] = hit_worse(hits[index], contact.own);
        if (other) {
            hits[body->driver] = hit_worse(hits[body->driver], contact.other);
        } else {
            race->traffic.vehicles[body->vehicle].place.along = body->along;
            race->traffic.vehicles[body->vehicle].speed = body->speed;
        }
    }
    hits[index] = hit_worse(hits[index], collide_roadside(&driver->car, driver->before,
                                                          bodies->course, &race->handling));
}

static void settle_driver(Race *race, int index, Bodies *bodies, int drift_ticks, Hit hit)
{
    Driver *driver = race_driver(race, index);
    Handling handling = race_handling(race, driver);
    Earning earning =
        boost_earn(driver, bodies_driver(bodies, index), bodies, drift_ticks, hit, &handling);
    if (index >= race->player_count)
        return;
    RacePlayer *player = race_player(race, index);
    player->cues.events |= hit == HIT_CRASH ? CUE_CRASH : hit == HIT_BUMP ? CUE_BUMP : 0;
    if (player->phase != RACE_RUNNING)
        return;
    player->tally.crashes += hit == HIT_CRASH;
    if (earning.feat)
        progress_pay(race, player, earning);
}

static void drive(Race *race, const Input *inputs)
{
    int drift_ticks[RACE_GRID];
    Hit hits[RACE_GRID] = {HIT_NONE};
    for (int i = 0; i < race->driver_count; i++)
        drift_ticks[i] = race_driver(race, i)->car.drift_ticks;
    race->ticks++;
    for (int player = 0; player < race->player_count; player++)
        move_cars(race, player, inputs);

    Bodies bodies;
    for (int i = 0; i < race->driver_count; i++) {
        if (i < race->player_count)
            race_bodies(race, race_player(race, i), &bodies);
        collide_driver(race, i, &bodies, hits);
        settle_driver(race, i, &bodies, drift_ticks[i], hits[i]);
    }
    progress_update(race);
}

void race_tick(Race *race, const Input *inputs)
{
    bool starting = race->first.phase == RACE_STARTING;
    race->clock++;
    race->ghost_replaced = false;
    adjust_handling(race);
    for (int i = 0; i < race->player_count; i++) {
        RacePlayer *player = race_player(race, i);
        player->phase_ticks++;
        player->cues.events = 0;
        if (starting)
            count_down(player, inputs[i]);
    }
    if (!starting)
        drive(race, inputs);
    for (int i = 0; i < race->player_count; i++) {
        RacePlayer *player = race_player(race, i);
        course_lay(&player->course, player->driver.car.place.along);
        player_follow(player, race->clock, race_handling(race, &player->driver).top_speed);
    }
}

uint32_t race_lap_metre(const Race *race, int player)
{
    const RacePlayer *own = race_player(race, player);
    int lap_m = own->course.length * SEGMENT_M;
    int metre = round_to_int(along_gap(own->driver.car.place.along, 0)) % lap_m;
    return (uint32_t)(metre < 0 ? metre + lap_m : metre);
}

static uint32_t hash_motion(uint32_t hash, Place place, float speed)
{
    return hash_add_float(hash_add_float(hash_add(hash, place.along), place.side_m), speed);
}

static uint32_t hash_player(uint32_t hash, const RacePlayer *player)
{
    const uint32_t counts[] = {player->phase,
                               player->ticks,
                               player->tally.score,
                               player->tally.crashes,
                               player->tally.distance_m,
                               player->ticks_left,
                               player->best_lap_ticks,
                               player->route,
                               plan_hash(&player->course.plan)};
    for (int i = 0; i < COUNT_OF(counts); i++)
        hash = hash_add(hash, counts[i]);
    return hash;
}

uint32_t race_hash(const Race *race)
{
    uint32_t hash = hash_add(hash_add(race->clock, race->random.state), race->traffic.random.state);
    for (int i = 0; i < race->player_count; i++)
        hash = hash_player(hash, race_player(race, i));
    for (int i = 0; i < race->driver_count; i++) {
        const Driver *driver = race_driver(race, i);
        const Car *car = &driver->car;
        hash = hash_add_float(hash_motion(hash, car->place, car->speed), driver->boost);
        hash = hash_add_float(hash_add_float(hash, car->drift), car->steer);
        hash = hash_add(hash, (uint32_t)car->crash_ticks);
    }
    for (int i = 0; i < race->traffic.count; i++)
        hash = hash_motion(hash, race->traffic.vehicles[i].place, race->traffic.vehicles[i].speed);
    return hash;
}
