#include "arcade/run.h"

#include "base/random.h"

bool mode_has_laps(RaceMode mode)
{
    return mode == RACE_CIRCUIT || mode == RACE_TIME_TRIAL;
}

uint32_t run_new_seed(Arcade *arcade)
{
    return hash_scatter(++arcade->next_seed);
}

static const TrackPlan *plan_for_run(Arcade *arcade)
{
    const Run *run = &arcade->run;
    if (run->plan && mode_has_laps(run->mode))
        return run->plan;
    bool any_land = run->landscape == LAND_COUNT;
    if (any_land && run->mode != RACE_TIME_TRIAL) /* Which needs the plan to find its ghost */
        return NULL;
    plan_generate(&arcade->generated, run->seed,
                  any_land ? run->seed % LAND_COUNT : run->landscape);
    return &arcade->generated;
}

void run_start(Arcade *arcade, bool demonstration)
{
    const Run *run = &arcade->run;
    const ArcadeSetup *setup = &arcade->setup;
    bool countdown = !demonstration && !setup->unattended;
    arcade->in_run = true;
    if (run->game == GAME_SLOPE) {
        slope_start(&arcade->slope, &(SlopeSetup){.seed = run->seed, .countdown = countdown});
        return;
    }
    RaceSetup race = {
        .seed = run->seed,
        .mode = run->mode,
        .difficulty = run->difficulty,
        .countdown = countdown,
        .plan = plan_for_run(arcade),
        .handling = setup->handling,
        .ghost = run->mode == RACE_TIME_TRIAL ? &arcade->ghost : NULL,
    };
    if (race.plan && (race.ghost || race.plan == run->plan) && setup->load_track)
        setup->load_track(setup->context, race.plan, &arcade->records, race.ghost);
    race_start(&arcade->race, &race);
}

void run_again(Arcade *arcade)
{
    run_stop(arcade);
    if (arcade->run.game == GAME_SLOPE || arcade->run.mode != RACE_TIME_TRIAL)
        arcade->run.seed = run_new_seed(arcade);
    run_start(arcade, false);
}

static bool sets_records(const Arcade *arcade)
{
    return !arcade->run.autopilot && !arcade->setup.unattended &&
           (arcade->run.game == GAME_SLOPE || !arcade->setup.handling);
}

void run_tick(Arcade *arcade, Input input)
{
    bool autopilot = arcade->run.autopilot;
    if (arcade->run.game == GAME_SLOPE) {
        slope_tick(&arcade->slope, autopilot ? slope_autopilot(&arcade->slope) : input);
        arcade->cues = arcade->slope.cues;
        return;
    }
    race_tick(&arcade->race, autopilot ? race_autopilot(&arcade->race) : input);
    arcade->cues = arcade->race.cues;
    if (arcade->race.ghost_replaced && sets_records(arcade))
        arcade->requests |= REQUEST_SAVE_GHOST;
}

bool run_is_on(const Arcade *arcade)
{
    return arcade->run.game == GAME_SLOPE ? arcade->slope.phase == SLOPE_RUNNING
                                          : arcade->race.phase == RACE_RUNNING;
}

uint32_t run_ticks_over(const Arcade *arcade)
{
    if (arcade->run.game == GAME_SLOPE)
        return arcade->slope.phase == SLOPE_CRASHED ? arcade->slope.phase_ticks + 1 : 0;
    bool over = arcade->race.phase == RACE_FINISHED || arcade->race.phase == RACE_TIME_UP;
    return over ? arcade->race.phase_ticks + 1 : 0;
}

Tally run_tally(const Arcade *arcade)
{
    return arcade->run.game == GAME_SLOPE ? arcade->slope.tally : arcade->race.tally;
}

/* TABLE_COUNT where the run has no table. A slope run counts wherever the player leaves it. */
static ScoreTable table_for_run(const Arcade *arcade)
{
    if (arcade->run.game == GAME_SLOPE)
        return TABLE_SLOPE;
    if (arcade->run.mode == RACE_ARCADE)
        return TABLE_ARCADE;
    return arcade->run.mode == RACE_CIRCUIT && run_ticks_over(arcade) ? TABLE_CIRCUIT : TABLE_COUNT;
}

Prize run_prize(const Arcade *arcade)
{
    const Run *run = &arcade->run;
    Prize prize = {.place = -1};
    if (!sets_records(arcade))
        return prize;
    ScoreTable table = table_for_run(arcade);
    if (table != TABLE_COUNT && run_tally(arcade).score > 0)
        prize.place = records_place(&arcade->records, table, run_tally(arcade).score);
    prize.lap =
        run->game == GAME_RACE && mode_has_laps(run->mode) && run->plan &&
        arcade->race.best_lap_ticks > 0 &&
        records_lap_qualifies(&arcade->records, plan_hash(run->plan), arcade->race.best_lap_ticks);
    return prize;
}

static void enter_prize(Arcade *arcade, Prize prize)
{
    const Run *run = &arcade->run;
    Record record = {.value = run_tally(arcade).score, .difficulty = (uint8_t)run->difficulty};
    for (int i = 0; i < INITIALS_LENGTH; i++)
        record.initials[i] = arcade_initials(arcade)[i];
    if (run->game == GAME_RACE && run->mode == RACE_CIRCUIT)
        record.detail = (uint8_t)arcade->race.position;
    if (run->game == GAME_RACE && run->mode == RACE_ARCADE)
        record.detail = (uint8_t)min_int((int)arcade->race.stage + 1, RACE_STAGES);
    if (prize.place >= 0)
        records_add_score(&arcade->records, table_for_run(arcade), record);
    if (prize.lap) {
        record.value = arcade->race.best_lap_ticks;
        records_add_lap(&arcade->records, plan_hash(run->plan), record);
    }
    if (prize.place >= 0 || prize.lap)
        arcade->requests |= REQUEST_SAVE_RECORDS;
}

void run_stop(Arcade *arcade)
{
    if (!arcade->in_run)
        return;
    enter_prize(arcade, run_prize(arcade));
    arcade->earlier_runs = arcade_total(arcade);
    arcade->in_run = false;
}
