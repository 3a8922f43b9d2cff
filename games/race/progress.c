#include "race/progress.h"

#include <string.h>

enum { POINTS_A_PASS = 200, POINTS_A_PLACE = 2000, POINTS_A_SECOND_LEFT = 1000 };

/* m/s: the clock of an arcade run allows each stage this pace. */
static const int ARCADE_PACE[DIFFICULTY_COUNT] = {41, 54, 60};
enum { ARCADE_START_TICKS = 8 * TICKS_PER_SECOND };

void race_enter(Race *race, RacePhase phase)
{
    race->phase = phase;
    race->phase_ticks = 0;
}

static void grant_time(Race *race)
{
    int segments = race->course.length + (race->stage + 1 < RACE_STAGES ? FORK_SEGMENTS : 0);
    int seconds = segments * SEGMENT_M / ARCADE_PACE[race->setup.difficulty] + 1;
    race->last_gain = (uint32_t)seconds * TICKS_PER_SECOND;
    race->ticks_left += race->last_gain;
}

void progress_start(Race *race)
{
    const Ghost *ghost = race->setup.mode == RACE_TIME_TRIAL ? race->setup.ghost : NULL;
    race->has_ghost = ghost && ghost->lap_ticks && ghost->sample_count &&
                      plan_hash(&ghost->plan) == plan_hash(&race->course.plan);
    race->reached = along_segment_start(race->car.place.along) + ALONG_SEGMENT;
    race->position = race->traffic.rival_count + 1;
    race->land = race->land_before = race->course.plan.landscape;
    race->visited[0] = race->course.plan.landscape;
    race->land_share = 1;
    if (race->setup.mode == RACE_ARCADE) {
        race->ticks_left = ARCADE_START_TICKS;
        grant_time(race);
    }
}

const Ghost *race_ghost(const Race *race)
{
    if (race->setup.mode == RACE_TIME_TRIAL && race->setup.rival_ghost)
        return race->setup.rival_ghost;
    return race->has_ghost ? race->setup.ghost : NULL;
}

uint32_t race_best_lap(const Race *race)
{
    uint32_t record = race->setup.record_ticks;
    uint32_t lap = race->setup.unranked ? 0 : race->best_lap_ticks;
    return lap && (!record || lap < record) ? lap : record;
}

static void finish(Race *race, uint32_t bonus)
{
    race->tally.score += bonus;
    race->cues.events |= CUE_FINISH;
    race_enter(race, RACE_FINISHED);
}

static void keep_ghost(Race *race)
{
    Ghost *ghost = race->setup.mode == RACE_TIME_TRIAL ? race->setup.ghost : NULL;
    uint32_t count = (race->lap_ticks + GHOST_TICKS_PER_SAMPLE - 1) / GHOST_TICKS_PER_SAMPLE;
    if (!ghost || count > GHOST_MAX_SAMPLES ||
        (race->has_ghost && ghost->lap_ticks <= race->lap_ticks))
        return;
    ghost->plan = race->course.plan;
    ghost->lap_ticks = race->lap_ticks;
    ghost->sample_count = (uint16_t)count;
    memcpy(ghost->samples, race->samples, count * sizeof *ghost->samples);
    race->has_ghost = race->ghost_replaced = true;
}

static void sample_ghost(Race *race)
{
    uint32_t index = race->lap_ticks / GHOST_TICKS_PER_SAMPLE;
    if (race->lap_ticks % GHOST_TICKS_PER_SAMPLE || index >= GHOST_MAX_SAMPLES)
        return;
    int along = round_to_int(8 * along_gap(race->car.place.along, race->lap_start));
    race->samples[index] = (GhostSample){(uint16_t)clamp_int(along, 0, UINT16_MAX),
                                         (int16_t)round_to_int(100 * race->car.place.side_m)};
}

static void cross_start_line(Race *race)
{
    if (race->lap > 0) {
        race->lap_times[race->lap - 1] = race->lap_ticks;
        if (!race->best_lap_ticks || race->lap_ticks < race->best_lap_ticks)
            race->best_lap_ticks = race->lap_ticks;
        race->mark_clock = race->clock;
        keep_ghost(race);
    }
    if (race->lap == RACE_LAPS) {
        finish(race, (uint32_t)(race->traffic.rival_count + 1 - race->position) * POINTS_A_PLACE);
        return;
    }
    race->cues.events |= race->lap > 0 ? CUE_CHECKPOINT : 0;
    race->lap++;
    race->lap_ticks = 0;
    race->lap_start = race->reached;
}

/* From here on sides are measured from the chosen way, so all that holds one moves with it. */
static void choose_way(Race *race)
{
    int branch = race->car.place.side_m < 0 ? -1 : 1;
    float shift_m = (float)branch * FORK_SPREAD_M;
    race->course.branch = branch;
    race->car.place.side_m -= shift_m;
    race->pose.place.side_m -= shift_m;
    race->pose.camera_side_m -= shift_m;
    for (int i = 0; i < RACE_TRAIL; i++)
        race->trail[i].place.side_m -= shift_m;

    race->land_before = race->land;
    race->land = course_destination(&race->course, branch);
    race->land_share = 0;
    if (race->phase != RACE_RUNNING)
        return;
    race->route = race->route << 1 | (branch > 0);
    if (++race->forks < RACE_STAGES)
        race->visited[race->forks] = (uint8_t)race->land;
}

static void pass_mark(Race *race, Mark mark)
{
    if (mark == MARK_FORK)
        choose_way(race);
    if (race->phase != RACE_RUNNING)
        return;
    if (mark == MARK_START && race_has_laps(race))
        cross_start_line(race);
    if (mark == MARK_GOAL)
        finish(race, race->ticks_left * POINTS_A_SECOND_LEFT / TICKS_PER_SECOND);
    if (mark == MARK_CHECKPOINT) {
        race->stage++;
        race->mark_clock = race->clock;
        race->cues.events |= CUE_CHECKPOINT;
        if (race->setup.mode == RACE_ARCADE)
            grant_time(race);
    }
}

static void count_passes(Race *race)
{
    Along along = race->car.place.along, before = race->pose.place.along;
    int position = 1;
    for (int i = 0; i < race->traffic.count; i++) {
        const Vehicle *vehicle = &race->traffic.vehicles[i];
        bool ahead = (int32_t)(vehicle->place.along - along) > 0;
        float was_ahead_m = along_gap(vehicle->before.along, before);
        if (i < race->traffic.rival_count)
            position += ahead;
        else if (!ahead && was_ahead_m > 0 && was_ahead_m < SEGMENT_M)
            race->tally.score += POINTS_A_PASS;
    }
    race->cues.events |= position < race->position ? CUE_POINT : 0;
    race->position = position;
}

static void run_clock(Race *race)
{
    race->ticks++;
    race->lap_ticks += race->lap > 0;
    if (race->setup.mode != RACE_ARCADE)
        return;
    if (--race->ticks_left == 0) {
        race->cues.events |= CUE_TIME_UP;
        race_enter(race, RACE_TIME_UP);
    } else if (race->ticks_left <= 5 * TICKS_PER_SECOND &&
               race->ticks_left % TICKS_PER_SECOND == 0) {
        race->cues.events |= CUE_COUNT;
    }
}

void progress_update(Race *race)
{
    if (race->phase == RACE_RUNNING) {
        count_passes(race);
        run_clock(race);
    }
    for (; (int32_t)(race->car.place.along - race->reached) >= 0; race->reached += ALONG_SEGMENT) {
        race->segments++;
        if (race->phase == RACE_RUNNING) {
            race->tally.distance_m += SEGMENT_M;
            race->tally.score += (uint32_t)(race->car.speed / 10 + 1) * 2;
        }
        pass_mark(race, course_segment(&race->course, race->reached)->mark);
    }
    if (race->phase == RACE_RUNNING && race->lap > 0)
        sample_ghost(race);
    race->land_share = min_float(race->land_share + race->car.speed * (TICK_S / 330), 1);
}
