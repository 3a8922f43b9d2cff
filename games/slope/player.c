#include "slope/player.h"

#include "slope/wreck.h"

static const float SPEED_RATE = 1.6f;  /* Per second: how quickly the speed answers the hill */
static const float STEEP_GAIN = 0.45f; /* The share of speed added by a unit of gradient */
static const float USUAL_GRADIENT = 0.25f;
static const float LOUDEST_SPEED = 50; /* m/s */
static const float ARM_M = 1.1f;       /* From the board to the fingertips, leaning out */
static const float REBOUND = 4;        /* m/s sideways, off the edge in a stumble */

/* -1 or 1 if the rider is about to pass within an arm's length of something on that side, or 0. */
static float side_to_squeeze(const Rider *rider, const Descent *descent)
{
    for (uint32_t ahead = 0; ahead < 2; ahead++) {
        const Slab *slab = descent_slab(descent, rider->slab + ahead);
        for (int i = 0; !slab_ramp(slab) && i < slab->obstacle_count; i++) {
            const SlabObstacle *obstacle = &slab->obstacles[i];
            float aside = obstacle_x(obstacle, obstacle->along) - rider->x;
            if (abs_float(aside) - obstacle->half_width < ARM_M)
                return aside > 0 ? 1 : -1;
        }
    }
    return 0;
}

static void update_pose(SlopePlayer *player, uint32_t slabs_crossed)
{
    const Rider *rider = &player->rider;
    const Slab *here = descent_slab(&player->descent, rider->slab);
    const Slab *ahead = descent_slab(&player->descent, rider->slab + 2);
    SlopePose *pose = &player->pose;
    player->last_pose = *pose;
    player->last_pose.along -= (float)slabs_crossed * SLAB_M;

    /* The road drops away under the camera as it does under the rider. */
    if (rider->flying && here->surface == SURFACE_LEDGE)
        pose->camera_height += max_float(rider->height - pose->height, 0);
    pose->along = rider->along;
    pose->x = rider->x;
    pose->height = rider->height;
    bool absorbing = slope_is_recent(player, player->moments.landing, 8);
    bool winding_up = !rider->flying && rider->height > 0;
    if (player->is_following)
        slope_follow(&pose->crouch, 1.8f, 10);
    else if (absorbing || winding_up)
        slope_follow(&pose->crouch, 1.25f, 22);
    else
        slope_follow(&pose->crouch,
                     clamp_float(0.2f + here->gradient + rider->speed * 0.009f, 0, 1), 6);
    slope_follow(&pose->carve, rider->lean, 10);
    slope_follow(&pose->squeeze, rider->flying ? 0 : side_to_squeeze(rider, &player->descent), 16);
    slope_follow(&pose->air, rider->flying, 12);
    slope_follow(&pose->camera_x, rider->x * (player->phase == SLOPE_CRASHED ? 0.93f : 0.86f), 9);
    slope_follow(&pose->camera_height, max_float(rider->height, 0) * 0.85f, 9);
    slope_follow(&pose->camera_heading, ahead->heading, 4);
    slope_follow(&pose->camera_gradient, (here->gradient + ahead->gradient) / 2, 3.5f);
    slope_follow(&pose->camera_roll, ahead->bank * 0.45f, 4);
}

static void enter_phase(SlopePlayer *player, SlopePhase phase)
{
    player->phase = phase;
    player->phase_ticks = 0;
}

static void count_for_goal(SlopePlayer *player, GoalKind kind, uint32_t amount)
{
    if (!player->has_goals)
        return;
    uint32_t met = player->goals.met;
    goals_count(&player->goals, kind, amount);
    if (player->goals.met != met) {
        player->moments.goal = player->ticks;
        player->cues.events |= CUE_CHECKPOINT;
    }
}

static void take_risk(SlopePlayer *player, SlopeRisk risk)
{
    static const GoalKind goals[RISK_COUNT] = {
        [RISK_CLOSE_CALL] = GOAL_CLOSE_CALLS, [RISK_GEM] = GOAL_GEMS, [RISK_AIR] = GOAL_JUMPS};
    combo_raise(&player->combo);
    if (player->combo.multiplier > player->best_multiplier)
        player->best_multiplier = player->combo.multiplier;
    player->risks[risk]++;
    player->moments.risks[risk] = player->ticks;
    player->cues.events |= CUE_PAYOUT | (risk == RISK_GEM ? CUE_GEM : 0);
    count_for_goal(player, goals[risk], 1);
    count_for_goal(player, GOAL_MULTIPLIER, player->combo.multiplier);
}

static void bank(SlopePlayer *player, uint32_t pot)
{
    if (!pot)
        return;
    player->tally.score += pot;
    player->last_pot = pot;
    player->moments.banked = player->ticks;
    player->cues.events |= CUE_BANK;
    count_for_goal(player, GOAL_POT, pot);
}

static void count_metres(SlopePlayer *player, uint32_t from_m)
{
    uint32_t to_m = rider_metre(&player->rider), metres = to_m - from_m;
    player->tally.distance_m += metres;
    player->tally.score += metres;
    combo_travel(&player->combo, metres);
    count_for_goal(player, GOAL_DISTANCE, metres);
    if (player->best_m && from_m <= player->best_m && to_m > player->best_m) {
        player->moments.best = player->ticks;
        player->cues.events |= CUE_FINISH;
    }
}

/* The arch that ends a stage banks the pot, and leaves the multiplier. */
static void count_sections(SlopePlayer *player)
{
    uint32_t section = descent_slab(&player->descent, player->rider.slab)->section;
    if (section == player->section)
        return;
    player->section = section;
    player->moments.section = player->ticks;
    if (section % SECTIONS_PER_STAGE == 0) {
        player->moments.stage = player->ticks;
        player->cues.events |= CUE_CHECKPOINT;
        bank(player, player->combo.pot);
        player->combo.pot = 0;
    }
}

static void count_risks(SlopePlayer *player, unsigned events)
{
    if (events & RIDER_CAME_CLOSE)
        take_risk(player, RISK_CLOSE_CALL);
    if (events & RIDER_TOOK_GEM)
        take_risk(player, RISK_GEM);
    if (events & RIDER_LANDED && player->rider.off_ramp)
        take_risk(player, RISK_AIR);
    if (player->combo.ticks_left && !player->rider.flying && --player->combo.ticks_left == 0)
        bank(player, combo_end(&player->combo));
}

/* Rides on through what was struck, or back onto the road. */
static void stumble(SlopePlayer *player, const Slab *slab)
{
    Rider *rider = &player->rider;
    if (rider->struck < 0) {
        const Slab *end = descent_slab(&player->descent, rider->slab + 1);
        float left = lerp(slab->left, end->left, rider->along / SLAB_M);
        float right = lerp(slab->right, end->right, rider->along / SLAB_M);
        rider->sideways = rider->x < left ? REBOUND : -REBOUND;
        rider->x = clamp_float(rider->x, left, right);
    }
    rider->struck = -1;
    rider->nearest = SLAB_M;
    player->cues.events |= CUE_BUMP;
}

static void crash(SlopePlayer *player)
{
    Rider *rider = &player->rider;
    Slab *slab = descent_slab_to_change(&player->descent, rider->slab);
    if (rider->struck >= 0)
        slab->obstacles[rider->struck] = slab->obstacles[--slab->obstacle_count];
    player->wreck = *rider;
    bool has_road = slab->surface != SURFACE_GAP;
    bool in_grace = slope_is_recent(player, player->moments.stumble, SLOPE_GRACE_TICKS) ||
                    slope_is_recent(player, player->moments.rejoined, SLOPE_GRACE_TICKS);
    if (has_road && in_grace) {
        stumble(player, slab);
        return;
    }
    player->last_pot = combo_end(&player->combo);
    player->cues.events |= player->last_pot ? CUE_POT_LOST : 0;
    player->moments.banked = 0;
    if (has_road && player->spares) {
        player->spares--;
        player->moments.stumble = player->ticks;
        stumble(player, slab);
        return;
    }
    player->tally.crashes++;
    player->cues.events |= CUE_CRASH;
    wreck_throw(rider);
    enter_phase(player, SLOPE_CRASHED);
}

static void note_motion(SlopePlayer *player, unsigned events)
{
    const Rider *rider = &player->rider;
    Cues *cues = &player->cues;
    player->top_speed = max_float(player->top_speed, rider->speed);
    if (events & RIDER_TOOK_OFF) {
        cues->events |= CUE_JUMP;
        if (rider->off_ramp)
            player->moments.ramp = player->ticks;
    }
    if (events & RIDER_LANDED) {
        cues->events |= CUE_LAND;
        player->moments.landing = player->ticks;
    }
    cues->wind = min_float(rider->speed / LOUDEST_SPEED, 1);
    if (!rider->flying) {
        cues->roll = min_float(0.2f + cues->wind, 1);
        cues->skid = clamp_float(abs_float(rider->lean - player->pose.carve) - 0.3f, 0, 1);
    }
}

static void ride(SlopePlayer *player, float steer)
{
    Rider *rider = &player->rider;
    const Slab *slab = descent_slab(&player->descent, rider->slab);
    float steepness = 1 + STEEP_GAIN * (slab->gradient - USUAL_GRADIENT);
    slope_follow(&rider->speed, descent_speed(&player->descent, rider->slab) * steepness,
                 SPEED_RATE);
    rider_steer(rider, steer, slab->turn);

    uint32_t from_m = rider_metre(rider);
    unsigned events = rider_travel(rider, &player->descent);
    note_motion(player, events);
    count_metres(player, from_m);
    count_sections(player);
    if (events & RIDER_CRASHED)
        crash(player);
    else
        count_risks(player, events);
}

void slope_player_tick(SlopePlayer *player, float steer)
{
    uint32_t slab = player->rider.slab;
    player->cues = (Cues){0};
    player->ticks++;
    player->phase_ticks++;
    if (player->phase == SLOPE_RUNNING) {
        ride(player, clamp_float(steer, -1, 1));
    } else if (player->phase == SLOPE_STARTING) {
        ride(player, 0); /* The press that starts a run must not also steer it. */
        if (player->phase_ticks == SLOPE_PUSH_OFF_TICKS) {
            enter_phase(player, SLOPE_RUNNING);
            player->cues.events |= CUE_GO;
        }
    } else if (wreck_tumble(&player->rider, &player->wreck, &player->descent,
                            player->phase_ticks)) {
        player->cues.events |= CUE_BUMP;
    }
    update_pose(player, player->rider.slab - slab);
}
