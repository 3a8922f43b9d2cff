#include "race/race.h"

#include <string.h>

#include "race/collide.h"
#include "race/progress.h"

typedef struct {
    float bend_push, crash_speed; /* Factors on the handling's */
    int traffic;                  /* Where there are no rivals */
} Challenge;

static const Challenge CHALLENGES[DIFFICULTY_COUNT] = {{0.6f, 1.2f, 6}, {1, 1, 7}, {1.15f, 1, 9}};
enum { TRAFFIC_AMONG_RIVALS = 6, GEARS = 5 };

static void adjust_handling(Race *race)
{
    /* A time trial is the same for all, so that laps and ghosts compare. */
    bool trial = race->setup.mode == RACE_TIME_TRIAL;
    const Challenge *challenge = &CHALLENGES[trial ? DIFFICULTY_NORMAL : race->setup.difficulty];
    race->handling = race->setup.handling ? *race->setup.handling : handling_default;
    race->handling.bend_push *= challenge->bend_push;
    race->handling.crash_speed *= challenge->crash_speed;
}

static void lay_course(Race *race)
{
    const RaceSetup *setup = &race->setup;
    TrackPlan *plan = &race->course.plan;
    Landscape landscape = setup->plan ? setup->plan->landscape : setup->seed % LAND_COUNT;
    if (!race_has_laps(race))
        plan_generate_stage(plan, setup->seed, landscape);
    else if (setup->plan)
        *plan = *setup->plan;
    else
        plan_generate(plan, setup->seed, landscape);
    race->first_daylight = setup->plan ? setup->plan->daylight : DAYLIGHT_DAY;
    uint32_t stages = setup->mode == RACE_ARCADE   ? RACE_STAGES
                      : setup->mode == RACE_CRUISE ? UINT32_MAX
                                                   : COURSE_LAPS;
    course_start(&race->course, setup->seed, stages, race->car.place.along);
}

void race_start(Race *race, const RaceSetup *setup)
{
    RaceSetup kept = *setup; /* It may be the race's own. */
    memset(race, 0, sizeof *race);
    race->setup = kept;
    race->phase = kept.countdown ? RACE_STARTING : RACE_RUNNING;
    adjust_handling(race);

    int rivals = kept.mode == RACE_CIRCUIT ? RACE_RIVALS : 0;
    int others = rivals                         ? TRAFFIC_AMONG_RIVALS
                 : kept.mode == RACE_TIME_TRIAL ? 0
                                                : CHALLENGES[kept.difficulty].traffic;
    race->car.place.along = along_plus(0, rivals ? -56 : -22);
    lay_course(race);
    traffic_start(&race->traffic, kept.seed, rivals, others, kept.difficulty, &race->car,
                  &race->handling);
    race->pose = race->pose_before = (Pose){.place = race->car.place};
    progress_start(race);
}

static void count_down(Race *race, Input input)
{
    if (race->phase_ticks % TICKS_PER_SECOND == 1)
        race->cues.events |= CUE_COUNT;
    race->car.pull = approach(race->car.pull, 0.6f * input.throttle, TICK_S);
    if (race->phase_ticks == RACE_COUNTDOWN_TICKS) {
        race->cues.events |= CUE_GO;
        race_enter(race, RACE_RUNNING);
    }
}

static void drive(Race *race, Input input)
{
    Car *car = &race->car;
    if (race->phase != RACE_RUNNING)
        input = race_autopilot(race);
    if (race->phase == RACE_TIME_UP)
        input = (Input){input.steer, 0, max_float(input.brake, 0.5f)};
    car_drive(car, &race->course, &race->handling, input);
    traffic_advance(&race->traffic, &race->course, car, &race->handling);
    Hit hit = collide(car, race->pose.place, &race->traffic, &race->course, &race->handling);
    race->cues.events |= hit == HIT_CRASH ? CUE_CRASH : hit == HIT_BUMP ? CUE_BUMP : 0;
    race->tally.crashes += hit == HIT_CRASH && race->phase == RACE_RUNNING;
    progress_update(race);
    course_lay(&race->course, car->place.along);
}

static void follow(Race *race)
{
    const Car *car = &race->car;
    Pose *pose = &race->pose;
    race->pose_before = *pose;
    const Segment *segment = course_segment(&race->course, car->place.along);
    float turned = course_curvature(&race->course, segment) * car->speed * (TICK_S / TURN);
    pose->heading += turned - (float)floor_to_int(pose->heading + turned);
    pose->camera_side_m = lerp(pose->camera_side_m, car->place.side_m, 0.16f);
    pose->speed = lerp(pose->speed, car->speed, 0.05f);
    pose->place = car->place;
    pose->yaw = car->yaw;
    race->trail[race->clock % RACE_TRAIL] =
        (TrailSpot){car->place, (uint8_t)(car->skid * 255), (uint8_t)(car->rough * 255)};
}

static void sound(Race *race)
{
    const Car *car = &race->car;
    float share = car->speed / race->handling.top_speed;
    int gear = min_int((int)(share * GEARS), GEARS - 1);
    float revs = share * GEARS - (float)gear;
    race->cues.revs = min_float(gear ? 0.5f + 0.47f * revs : 0.15f + 0.8f * revs, 1);
    if (gear == 0)
        race->cues.revs = max_float(race->cues.revs, 0.15f + 0.5f * car->pull);
    race->cues.load = car->pull;
    race->cues.skid = car->rough > 0 ? 0 : car->skid;
    race->cues.rough = car->rough;
    race->cues.scrape = car->scrape ? min_float(share + 0.3f, 1) : race->cues.scrape * 0.8f;
    race->cues.wind = min_float(share, 1);
}

void race_tick(Race *race, Input input)
{
    input = (Input){clamp_float(input.steer, -1, 1), clamp_float(input.throttle, 0, 1),
                    clamp_float(input.brake, 0, 1)};
    race->clock++;
    race->phase_ticks++;
    race->cues.events = 0;
    race->ghost_replaced = false;
    adjust_handling(race);
    if (race->phase == RACE_STARTING)
        count_down(race, input);
    else
        drive(race, input);
    follow(race);
    sound(race);
}

static uint32_t hash_motion(uint32_t hash, Place place, float speed)
{
    return hash_add_float(hash_add_float(hash_add(hash, place.along), place.side_m), speed);
}

uint32_t race_hash(const Race *race)
{
    const uint32_t counts[] = {race->phase,
                               race->clock,
                               race->ticks,
                               race->tally.score,
                               race->tally.crashes,
                               race->tally.distance_m,
                               race->ticks_left,
                               race->best_lap_ticks,
                               race->route,
                               (uint32_t)race->car.crash_ticks,
                               race->traffic.random.state};
    uint32_t hash = hash_motion(plan_hash(&race->course.plan), race->car.place, race->car.speed);
    hash = hash_add_float(hash_add_float(hash, race->car.drift), race->car.steer);
    for (int i = 0; i < COUNT_OF(counts); i++)
        hash = hash_add(hash, counts[i]);
    for (int i = 0; i < race->traffic.count; i++)
        hash = hash_motion(hash, race->traffic.vehicles[i].place, race->traffic.vehicles[i].speed);
    return hash;
}
