#include "slope/slope.h"

static const float PUSH_OFF_SPEED = 9; /* m/s */

/* Of two riders. */
static const float START_APART_M = 3.6f; /* Sideways, at the start and on rejoining */
static const float ABREAST_M = 3.6f;     /* Sideways: this far apart, they ride level */
static const float TOUCHING_M = 1.4f;    /* And this near, in single file */
static const float FILE_M = 2.5f;        /* From one to the other, in single file */
static const float SURGE_RATE = 4;       /* Per second: how quickly they take up their places */
static const float MOST_SURGE = 2.5f;    /* m/s */

static const RidingStyle STYLES[SLOPE_MOST_PLAYERS] = {
    {.room_m = 0.9f, .takes_gems = true},
    {.room_m = 0.3f, .takes_gems = true, .takes_kickers = true, .hugs = true},
};

static void start_player(SlopePlayer *player, const SlopeSetup *setup, float x)
{
    *player = (SlopePlayer){
        .phase = setup->countdown ? SLOPE_STARTING : SLOPE_RUNNING,
        .combo = {.multiplier = 1},
        .best_multiplier = 1,
        .spares = setup->difficulty == DIFFICULTY_EASY ? SLOPE_EASY_SPARES : 0,
        .has_goals = !setup->second,
        .best_m = setup->best_m,
        .rider = {.slab = DESCENT_BEHIND, .x = x, .struck = -1, .nearest = SLAB_M},
        .pose = {.x = x, .camera_x = x},
    };
    player->goals = goals_start(&setup->goal_levels, setup->seed);
    descent_start(&player->descent, setup->seed, setup->difficulty);
    player->rider.speed =
        setup->countdown ? PUSH_OFF_SPEED : descent_speed(&player->descent, DESCENT_BEHIND);
    player->pose.camera_gradient = descent_slab(&player->descent, DESCENT_BEHIND)->gradient;
    player->last_pose = player->pose;
}

void slope_start(Slope *slope, const SlopeSetup *setup)
{
    slope->setup = *setup;
    start_player(&slope->first, setup, setup->second ? -START_APART_M / 2 : 0);
    if (setup->second)
        start_player(setup->second, setup, START_APART_M / 2);
}

/* From level, the higher score goes in front. */
static void keep_apart(SlopePlayer *first, SlopePlayer *second)
{
    first->rider.surge = second->rider.surge = 0;
    first->is_following = second->is_following = false;
    if (first->phase == SLOPE_CRASHED || second->phase == SLOPE_CRASHED)
        return;
    float lead = rider_lead_m(&first->rider, &second->rider);
    bool first_leads =
        abs_float(lead) < 0.1f ? first->tally.score >= second->tally.score : lead > 0;
    float apart = abs_float(first->rider.x - second->rider.x);
    float wanted = FILE_M * ease((ABREAST_M - apart) / (ABREAST_M - TOUCHING_M));
    float surge = SURGE_RATE * ((first_leads ? wanted : -wanted) - lead);
    first->rider.surge = clamp_float(surge, -MOST_SURGE, MOST_SURGE);
    second->rider.surge = -first->rider.surge;
    (first_leads ? second : first)->is_following = wanted > FILE_M / 2;
}

/* At the start of a section the road is whole and clear. */
static void rejoin_if_due(SlopePlayer *player, const SlopePlayer *other)
{
    if (player->phase != SLOPE_CRASHED || player->phase_ticks < SLOPE_REJOIN_TICKS ||
        other->phase != SLOPE_RUNNING || other->moments.section != other->ticks)
        return;
    player->phase = SLOPE_RUNNING;
    player->phase_ticks = 0;
    player->cues.events |= CUE_GO;
    player->descent = other->descent;
    player->section = other->section;
    player->moments.stage = other->moments.stage;
    player->moments.rejoined = player->ticks;
    player->autopilot = (SlopeAutopilot){{0}};

    float x = other->rider.x + (other->rider.x > 0 ? -START_APART_M : START_APART_M);
    player->rider = (Rider){.slab = other->rider.slab,
                            .along = other->rider.along,
                            .x = x,
                            .speed = other->rider.speed,
                            .struck = -1,
                            .nearest = SLAB_M};
    player->pose = other->pose;
    player->pose.x = player->pose.camera_x = x;
    player->pose.height = 0;
    player->last_pose = player->pose;
}

void slope_tick(Slope *slope, const Input *inputs)
{
    SlopePlayer *first = &slope->first, *second = slope->setup.second;
    slope_player_tick(first, inputs[0].steer);
    if (!second)
        return;
    slope_player_tick(second, inputs[1].steer);
    rejoin_if_due(first, second);
    rejoin_if_due(second, first);
    keep_apart(first, second);
}

uint32_t slope_ticks_over(const Slope *slope)
{
    uint32_t ticks = UINT32_MAX;
    for (int i = 0; i < slope_player_count(slope); i++) {
        const SlopePlayer *player = slope_player(slope, i);
        if (player->phase != SLOPE_CRASHED)
            return 0;
        if (player->phase_ticks < ticks)
            ticks = player->phase_ticks;
    }
    return ticks + 1;
}

Input slope_autopilot(Slope *slope, int index)
{
    SlopePlayer *player = slope_player(slope, index);
    if (player->phase == SLOPE_CRASHED)
        return (Input){0};
    return (Input){.steer = slope_autopilot_steer(&player->autopilot, &STYLES[index],
                                                  &player->rider, &player->descent)};
}

static uint32_t hash_player(uint32_t hash, const SlopePlayer *player)
{
    const Rider *rider = &player->rider;
    const uint32_t counts[] = {player->ticks,
                               player->phase,
                               player->phase_ticks,
                               player->tally.score,
                               player->combo.multiplier,
                               player->combo.pot,
                               player->combo.ticks_left,
                               player->spares,
                               player->goals.kind,
                               player->goals.progress,
                               rider->slab,
                               player->descent.random.state};
    const float measures[] = {rider->along,    rider->x,       rider->height, rider->speed,
                              rider->sideways, rider->upwards, rider->lean};
    for (int i = 0; i < COUNT_OF(counts); i++)
        hash = hash_add(hash, counts[i]);
    for (int i = 0; i < COUNT_OF(measures); i++)
        hash = hash_add_float(hash, measures[i]);
    return hash;
}

uint32_t slope_hash(const Slope *slope)
{
    uint32_t hash = hash_player(slope->setup.seed, &slope->first);
    return slope->setup.second ? hash_player(hash, slope->setup.second) : hash;
}
