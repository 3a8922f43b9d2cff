#include "slope/slope.h"

static const float PUSH_OFF_SPEED = 9; /* m/s */
static const float SPEED_RATE = 1.6f;  /* Per second: how quickly the speed answers the hill */
static const float STEEP_GAIN = 0.45f; /* The share of speed added by a unit of gradient */
static const float WRECK_DRAG = 1.9f;  /* Per second: how quickly a thrown rider slows */
static const float DRIFT_M = 2.2f;     /* How far past the edge a fall carries */
static const float HOVER_M = 0.4f;     /* Where the parachute holds the rider, above the road */

/* Moves towards the target by `rate` times the difference a second. */
static void follow(float *value, float target, float rate)
{
    *value = lerp(*value, target, rate * TICK_S);
}

static void follow_rider(Slope *slope, uint32_t slabs_crossed)
{
    const Rider *rider = &slope->rider;
    const Slab *here = descent_slab(&slope->descent, rider->slab);
    const Slab *ahead = descent_slab(&slope->descent, rider->slab + 2);
    SlopePose *pose = &slope->pose;
    slope->last_pose = *pose;
    slope->last_pose.along -= (float)slabs_crossed * SLAB_M;

    /* The road drops away under the camera as it does under the rider. */
    if (rider->flying && here->surface == SURFACE_LEDGE)
        pose->camera_height += max_float(rider->height - pose->height, 0);
    pose->along = rider->along;
    pose->x = rider->x;
    pose->height = rider->height;
    float tuck = clamp_float(0.2f + here->gradient + rider->speed * 0.009f, 0, 1);
    bool absorbing = slope->moments.landing && slope->ticks - slope->moments.landing < 8;
    bool winding_up = !rider->flying && rider->height > 0;
    follow(&pose->crouch, absorbing || winding_up ? 1.25f : tuck, absorbing || winding_up ? 22 : 6);
    follow(&pose->carve, rider->lean, 10);
    follow(&pose->air, rider->flying, 12);
    follow(&pose->camera_x, rider->x * (slope->phase == SLOPE_CRASHED ? 0.93f : 0.86f), 9);
    follow(&pose->camera_height, max_float(rider->height, 0) * 0.85f, 9);
    follow(&pose->camera_heading, ahead->heading, 4);
    follow(&pose->camera_gradient, (here->gradient + ahead->gradient) / 2, 3.5f);
    follow(&pose->camera_roll, ahead->bank * 0.45f, 4);
}

static void enter_phase(Slope *slope, SlopePhase phase)
{
    slope->phase = phase;
    slope->phase_ticks = 0;
}

static void crash(Slope *slope)
{
    Rider *rider = &slope->rider;
    slope->wreck = *rider;
    slope->tally.crashes++;
    /* From any speed it is thrown a slab or two, to the middle of one, clear of posts and trees. */
    float throw_m = (rider->along < 0.7f * SLAB_M ? 1.5f : 2.5f) * SLAB_M - rider->along;
    rider->speed = throw_m * WRECK_DRAG;
    rider->upwards = rider->struck >= 0 ? 8 : -1;
    rider->lean = 0;
    rider->flying = false;
    enter_phase(slope, SLOPE_CRASHED);
}

/* Thrown over an obstacle, the rider bounces to rest. Over an edge, a parachute catches the wind.
 */
static void tumble(Slope *slope)
{
    Rider *rider = &slope->rider;
    follow(&rider->speed, 0, WRECK_DRAG);
    rider->along += rider->speed * TICK_S;
    if (rider->along >= SLAB_M) {
        rider->along -= SLAB_M;
        descent_extend(&slope->descent, ++rider->slab);
    }
    if (rider->struck >= 0) {
        follow(&rider->x, clamp_float(rider->x, -3.5f, 3.5f), 3);
        rider->upwards -= 19 * TICK_S;
        if (rider->height + rider->upwards * TICK_S < 0) {
            if (rider->upwards < -2)
                slope->cues.events |= CUE_BUMP;
            rider->upwards *= -0.36f;
        }
    } else {
        const Slab *slab = descent_slab(&slope->descent, rider->slab + 1);
        const Slab *left_at = descent_slab(&slope->descent, slope->wreck.slab);
        if (left_at->surface != SURFACE_GAP)
            follow(&rider->x,
                   2 * slope->wreck.x > left_at->left + left_at->right
                       ? max_float(slab->right, slope->wreck.x) + DRIFT_M
                       : min_float(slab->left, slope->wreck.x) - DRIFT_M,
                   7);
        if (slope->phase_ticks < 20)
            rider->upwards -= 9 * TICK_S;
        else
            follow(&rider->upwards, 2.5f * (HOVER_M - rider->height), 9);
    }
    rider->height += rider->upwards * TICK_S;
}

static void keep_score(Slope *slope, uint32_t close_calls_before)
{
    const Rider *rider = &slope->rider;
    uint32_t passed = descent_slab(&slope->descent, rider->slab)->section;
    slope->tally.distance_m =
        (rider->slab - DESCENT_BEHIND) * (uint32_t)SLAB_M + (uint32_t)rider->along;
    slope->top_speed = max_float(slope->top_speed, rider->speed);
    if (rider->close_calls != close_calls_before)
        slope->moments.close_call = slope->ticks;
    if (passed == slope->tally.score)
        return;
    slope->tally.score = passed;
    slope->moments.point = slope->ticks;
    slope->cues.events |= CUE_POINT;
    if (passed % SECTIONS_PER_STAGE == 0) {
        slope->moments.stage = slope->ticks;
        slope->cues.events |= CUE_CHECKPOINT;
    }
}

static void ride(Slope *slope, float steer)
{
    Rider *rider = &slope->rider;
    const Slab *slab = descent_slab(&slope->descent, rider->slab);
    float pace = descent_speed(rider->slab) * (1 + STEEP_GAIN * (slab->gradient - 0.25f));
    follow(&rider->speed, pace, SPEED_RATE);
    rider_steer(rider, steer, slab->turn);

    uint32_t close_calls = rider->close_calls;
    uint16_t events = rider_travel(rider, &slope->descent);
    slope->cues.events |= events;
    if (events & CUE_JUMP && descent_slab(&slope->descent, rider->slab)->kind == SECTION_JUMP)
        slope->moments.ramp = slope->ticks;
    if (events & CUE_LAND)
        slope->moments.landing = slope->ticks;
    keep_score(slope, close_calls);

    slope->cues.wind = min_float(rider->speed * (1.0f / 50), 1);
    if (!rider->flying) {
        slope->cues.roll = min_float(0.2f + rider->speed * (1.0f / 50), 1);
        slope->cues.skid = clamp_float(abs_float(rider->lean - slope->pose.carve) - 0.3f, 0, 1);
    }
    if (events & CUE_CRASH)
        crash(slope);
}

void slope_start(Slope *slope, const SlopeSetup *setup)
{
    SlopeSetup kept = *setup; /* It may be this run's own. */
    *slope = (Slope){
        .setup = kept,
        .phase = kept.countdown ? SLOPE_STARTING : SLOPE_RUNNING,
        .rider = {.slab = DESCENT_BEHIND, .struck = -1, .nearest = SLAB_M},
    };
    descent_start(&slope->descent, kept.seed);
    slope->rider.speed = kept.countdown ? PUSH_OFF_SPEED : descent_speed(DESCENT_BEHIND);
    slope->pose.camera_gradient = descent_slab(&slope->descent, DESCENT_BEHIND)->gradient;
    slope->last_pose = slope->pose;
}

void slope_tick(Slope *slope, Input input)
{
    uint32_t slab = slope->rider.slab;
    slope->cues = (Cues){0};
    slope->ticks++;
    slope->phase_ticks++;
    if (slope->phase == SLOPE_CRASHED)
        tumble(slope);
    else /* The press that starts a run must not also steer it. */
        ride(slope, slope->phase == SLOPE_RUNNING ? clamp_float(input.steer, -1, 1) : 0);
    if (slope->phase == SLOPE_STARTING && slope->phase_ticks == SLOPE_PUSH_OFF_TICKS) {
        enter_phase(slope, SLOPE_RUNNING);
        slope->cues.events |= CUE_GO;
    }
    follow_rider(slope, slope->rider.slab - slab);
}

uint32_t slope_hash(const Slope *slope)
{
    const Rider *rider = &slope->rider;
    const uint32_t counts[] = {slope->ticks,       slope->phase, slope->phase_ticks,
                               slope->tally.score, rider->slab,  slope->descent.random.state,
                               rider->close_calls};
    const float measures[] = {rider->along,    rider->x,       rider->height, rider->speed,
                              rider->sideways, rider->upwards, rider->lean};
    uint32_t hash = slope->setup.seed;
    for (int i = 0; i < COUNT_OF(counts); i++)
        hash = hash_add(hash, counts[i]);
    for (int i = 0; i < COUNT_OF(measures); i++)
        hash = hash_add_float(hash, measures[i]);
    return hash;
}
