#include "arcade/run.h"

#include "arcade/blob_names.h"
#include "base/random.h"
#include "base/short_string.h"
#include "race/ghost_codec.h"

enum { PRIZE_SCORE, PRIZE_LAP };

/* A score that rises all the time is saved this often. */
enum { OFFER_TICKS = TICKS_PER_SECOND / 2 };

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

static bool sets_records(const Arcade *arcade)
{
    return !arcade->run.autopilot && !arcade->setup.unattended &&
           (arcade->run.game == GAME_SLOPE || !arcade->setup.handling);
}

static ShortString table_name(const char *kind, Difficulty difficulty)
{
    static const char *const levels[DIFFICULTY_COUNT] = {"/easy", "/normal", "/hard"};
    ShortString name = {0};
    short_string_add(&name, kind);
    short_string_add(&name, levels[difficulty]);
    return name;
}

RecordTable run_score_table(Game game, RaceMode mode, Difficulty difficulty)
{
    const char *kind = game == GAME_SLOPE ? "slope" : mode == RACE_ARCADE ? "arcade" : "circuit";
    return score_table(table_name(kind, difficulty).text);
}

RecordTable run_lap_table(RaceMode mode, Difficulty difficulty)
{
    return time_table(mode == RACE_TIME_TRIAL ? "trial" : table_name("lap", difficulty).text);
}

static void load_ghost(Arcade *arcade, const TrackPlan *plan)
{
    BlobName name = ghost_blob(plan);
    Blob blob;
    storage_load(&arcade->setup.storage, &name, &blob);
    ghost_decode(&arcade->ghost, blob.bytes, blob.size);
}

static void save_ghost(const Arcade *arcade)
{
    BlobName name = ghost_blob(&arcade->ghost.plan);
    uint8_t bytes[GHOST_ENCODED_MAX_SIZE];
    storage_save(&arcade->setup.storage, &name, bytes, ghost_encode(&arcade->ghost, bytes));
}

void run_start(Arcade *arcade, bool demonstration)
{
    const Run *run = &arcade->run;
    const ArcadeSetup *setup = &arcade->setup;
    bool countdown = !demonstration && !setup->unattended;
    arcade->in_run = true;
    prizes_begin(&arcade->prizes, &setup->storage, hash_add(setup->nonce, ++arcade->run_count) | 1,
                 arcade_initials(arcade), (uint8_t)run->difficulty);
    prizes_compete_in(&arcade->prizes, &scores_blob,
                      run_score_table(run->game, run->mode, run->difficulty));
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
        .unranked = !sets_records(arcade),
    };
    if (race.plan && (race.ghost || race.plan == run->plan)) {
        BlobName laps = laps_blob(race.plan);
        race.record_ticks =
            prizes_compete_in(&arcade->prizes, &laps, run_lap_table(run->mode, run->difficulty));
    }
    if (race.ghost) {
        load_ghost(arcade, race.plan);
        if (setup->rival_ghost && plan_hash(&setup->rival_ghost->plan) == plan_hash(race.plan))
            race.rival_ghost = setup->rival_ghost;
    }
    race_start(&arcade->race, &race);
}

void run_again(Arcade *arcade)
{
    run_stop(arcade);
    if (arcade->run.game == GAME_SLOPE || arcade->run.mode != RACE_TIME_TRIAL)
        arcade->run.seed = run_new_seed(arcade);
    run_start(arcade, false);
}

/* A slope run and an arcade run count wherever the player leaves them. */
static void offer_prizes(Arcade *arcade)
{
    const Run *run = &arcade->run;
    const Race *race = &arcade->race;
    uint32_t score = run_tally(arcade).score;
    if (!sets_records(arcade))
        return;
    if (run->game == GAME_SLOPE) {
        prizes_offer(&arcade->prizes, PRIZE_SCORE, score, 0);
        return;
    }
    if (run->mode == RACE_ARCADE)
        prizes_offer(&arcade->prizes, PRIZE_SCORE, score,
                     (uint8_t)min_int((int)race->first.stage + 1, RACE_STAGES));
    if (run->mode == RACE_CIRCUIT && run_ticks_over(arcade))
        prizes_offer(&arcade->prizes, PRIZE_SCORE, score, (uint8_t)race->first.driver.position);
    prizes_offer(&arcade->prizes, PRIZE_LAP, race->first.best_lap_ticks, 0);
}

void run_tick(Arcade *arcade, Input input)
{
    bool autopilot = arcade->run.autopilot;
    if (arcade->run.game == GAME_SLOPE) {
        slope_tick(&arcade->slope, autopilot ? slope_autopilot(&arcade->slope) : input);
        arcade->cues = arcade->slope.cues;
    } else {
        input = autopilot ? race_autopilot(&arcade->race, 0) : input;
        race_tick(&arcade->race, &input);
        arcade->cues = arcade->race.first.cues;
        if (arcade->race.ghost_replaced && sets_records(arcade))
            save_ghost(arcade);
    }
    if (arcade->clock % OFFER_TICKS == 0 || run_ticks_over(arcade))
        offer_prizes(arcade);
}

bool run_is_on(const Arcade *arcade)
{
    return arcade->run.game == GAME_SLOPE ? arcade->slope.phase == SLOPE_RUNNING
                                          : arcade->race.first.phase == RACE_RUNNING;
}

uint32_t run_ticks_over(const Arcade *arcade)
{
    if (arcade->run.game == GAME_SLOPE)
        return arcade->slope.phase == SLOPE_CRASHED ? arcade->slope.phase_ticks + 1 : 0;
    bool over =
        arcade->race.first.phase == RACE_FINISHED || arcade->race.first.phase == RACE_TIME_UP;
    return over ? arcade->race.first.phase_ticks + 1 : 0;
}

Tally run_tally(const Arcade *arcade)
{
    return arcade->run.game == GAME_SLOPE ? arcade->slope.tally : arcade->race.first.tally;
}

void run_pause(Arcade *arcade)
{
    offer_prizes(arcade);
}

void run_stop(Arcade *arcade)
{
    if (!arcade->in_run)
        return;
    offer_prizes(arcade);
    arcade->earlier_runs = arcade_total(arcade);
    arcade->in_run = false;
}
