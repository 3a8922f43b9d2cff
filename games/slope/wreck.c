#include "slope/wreck.h"

static const float DRAG = 1.9f;        /* Per second: how quickly a thrown rider slows */
static const float THROWN_UP = 8;      /* m/s */
static const float GRAVITY = 19;       /* m/s2, on a thrown rider */
static const float BOUNCE = 0.36f;     /* The share of its speed that a bounce keeps */
static const float REST_X_M = 3.5f;    /* It comes to rest within this of the road's axis */
static const float DRIFT_M = 2.2f;     /* How far past the edge a fall carries */
static const float HOVER_M = 0.4f;     /* Where the parachute holds the rider, above the road */
static const uint32_t FALL_TICKS = 20; /* Before it opens */

/* From any speed it is thrown a slab or two, to the middle of one, clear of posts and trees. */
void wreck_throw(Rider *rider)
{
    float throw_m = (rider->along < 0.7f * SLAB_M ? 1.5f : 2.5f) * SLAB_M - rider->along;
    rider->speed = throw_m * DRAG;
    rider->upwards = rider->struck >= 0 ? THROWN_UP : -1;
    rider->lean = 0;
    rider->flying = false;
}

static bool bounce(Rider *rider)
{
    slope_follow(&rider->x, clamp_float(rider->x, -REST_X_M, REST_X_M), 3);
    rider->upwards -= GRAVITY * TICK_S;
    if (rider->height + rider->upwards * TICK_S >= 0)
        return false;
    bool audible = rider->upwards < -2;
    rider->upwards *= -BOUNCE;
    return audible;
}

static void drift(Rider *rider, const Rider *wreck, const Descent *descent, uint32_t ticks)
{
    const Slab *beside = descent_slab(descent, rider->slab + 1);
    const Slab *left_at = descent_slab(descent, wreck->slab);
    bool fell_right = wreck->x > (left_at->left + left_at->right) / 2;
    float clear_x = fell_right ? max_float(beside->right, wreck->x) + DRIFT_M
                               : min_float(beside->left, wreck->x) - DRIFT_M;
    if (left_at->surface != SURFACE_GAP)
        slope_follow(&rider->x, clear_x, 7);
    if (ticks < FALL_TICKS)
        rider->upwards -= 9 * TICK_S;
    else
        slope_follow(&rider->upwards, 2.5f * (HOVER_M - rider->height), 9);
}

bool wreck_tumble(Rider *rider, const Rider *wreck, Descent *descent, uint32_t ticks)
{
    slope_follow(&rider->speed, 0, DRAG);
    rider->along += rider->speed * TICK_S;
    if (rider->along >= SLAB_M) {
        rider->along -= SLAB_M;
        descent_extend(descent, ++rider->slab);
    }
    bool bounced = false;
    if (rider->struck >= 0)
        bounced = bounce(rider);
    else
        drift(rider, wreck, descent, ticks);
    rider->height += rider->upwards * TICK_S;
    return bounced;
}
