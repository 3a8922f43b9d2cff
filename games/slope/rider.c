#include "slope/rider.h"

static const float KEY_RATE = 12;    /* Full leans a second while a key is held */
static const float GRIP = 8;         /* Per second: how quickly a lean becomes sideways speed */
static const float BEND_PUSH_M = 26; /* A bend of this radius would take full lean to hold */
static const float GRAVITY = 15;     /* m/s2 */
static const float RAMP_KICK = 6.2f; /* m/s upwards, at any speed, so that every jump lasts 1 s */
static const float LEDGE_KICK = 1.5f;
static const float OVERHANG_M = 0.3f;   /* How far past an edge the inner wheels still hold */
static const float CLOSE_CALL_M = 0.4f; /* Less room than this is a close call */
static const float GEM_REACH_M = 0.5f;
static const float GEM_HIGH_M = 1.3f;  /* A rider who flies higher misses it */
static const float WHEELS_UP_M = 0.2f; /* How far a rider in flight can lift the board */

float rider_lean_for(float turn)
{
    return turn * (BEND_PUSH_M / SLAB_M);
}

void rider_steer(Rider *rider, float steer, float turn)
{
    rider->lean = steer_follow(rider->lean, steer, KEY_RATE);
    float wanted = (rider->lean - rider_lean_for(turn)) * carve_speed(rider->speed);
    rider->sideways = lerp(rider->sideways, wanted, GRIP * TICK_S);
}

/* Narrows `during` to the part of a move in which a coordinate lies within `half` of zero. */
static void narrow_to(float from, float to, float half, float during[2])
{
    if (from == to) {
        if (abs_float(from) > half)
            during[1] = -1;
        return;
    }
    float a = (-half - from) / (to - from), b = (half - from) / (to - from);
    during[0] = max_float(during[0], min_float(a, b));
    during[1] = min_float(during[1], max_float(a, b));
}

/* The share of a move after which it strikes the obstacle, or 2. It is worked out in the
 * obstacle's own frame, in which a diagonal is square and a slider stands still. */
static float strike_time(Rider *rider, const SlabObstacle *obstacle, float along, float x)
{
    float from_x = rider->x - obstacle_x(obstacle, rider->along);
    float to_x = x - obstacle_x(obstacle, along);
    float half_width = obstacle->half_width + RIDER_HALF_WIDTH_M;
    float during[2] = {0, 1};
    narrow_to(rider->along - obstacle->along - obstacle->skew * from_x,
              along - obstacle->along - obstacle->skew * to_x,
              obstacle_half_depth(obstacle) + RIDER_HALF_LENGTH_M, during);
    if (during[0] <= during[1])
        rider->nearest = min_float(rider->nearest, abs_float(to_x) - half_width);
    narrow_to(from_x, to_x, half_width, during);
    return during[0] <= during[1] ? during[0] : 2;
}

static bool is_on_ramp(const Rider *rider, const Slab *slab)
{
    const SlabObstacle *ramp = slab_ramp(slab);
    return ramp && !rider->flying && abs_float(rider->x - ramp->x) <= ramp->half_width + OVERHANG_M;
}

static bool has_road(const Rider *rider, const Descent *descent)
{
    const Slab *slab = descent_slab(descent, rider->slab),
               *end = descent_slab(descent, rider->slab + 1);
    float t = rider->along * (1 / SLAB_M);
    return slab->surface != SURFACE_GAP &&
           rider->x >= lerp(slab->left, end->left, t) - OVERHANG_M &&
           rider->x <= lerp(slab->right, end->right, t) + OVERHANG_M;
}

/* Moves within one slab. False if it strikes something. */
static bool cross(Rider *rider, const Slab *slab, float along, float x)
{
    float share = 1;
    for (int i = 0; i < slab->obstacle_count; i++) {
        const SlabObstacle *obstacle = &slab->obstacles[i];
        if (obstacle->kind == OBSTACLE_RAMP ||
            rider->height + WHEELS_UP_M > obstacle_height(obstacle))
            continue;
        float time = strike_time(rider, obstacle, along, x);
        if (time <= share) {
            share = time;
            rider->struck = (int8_t)i;
        }
    }
    if (slab->surface == SURFACE_LEDGE)
        rider->height += (along - rider->along) * (LEDGE_M / SLAB_M);
    rider->along = lerp(rider->along, along, share);
    rider->x = lerp(rider->x, x, share);
    if (!rider->flying)
        rider->height = is_on_ramp(rider, slab) ? rider->along * (RAMP_M / SLAB_M)
                                                : approach(rider->height, 0, 0.15f);
    return rider->struck < 0;
}

static unsigned enter_next_slab(Rider *rider, Descent *descent)
{
    bool off_ramp = is_on_ramp(rider, descent_slab(descent, rider->slab));
    unsigned events = rider->nearest < CLOSE_CALL_M ? RIDER_CAME_CLOSE : 0;
    rider->nearest = SLAB_M;
    rider->along = 0;
    descent_extend(descent, ++rider->slab);

    Slab *slab = descent_slab_to_change(descent, rider->slab);
    if (slab->has_gem && abs_float(rider->x - slab->gem_x) < GEM_REACH_M &&
        rider->height < GEM_HIGH_M) {
        slab->has_gem = false;
        events |= RIDER_TOOK_GEM;
    }
    if (off_ramp || (slab->surface == SURFACE_LEDGE && !rider->flying)) {
        rider->flying = true;
        rider->off_ramp = off_ramp;
        rider->upwards = off_ramp ? RAMP_KICK : LEDGE_KICK;
        events |= RIDER_TOOK_OFF;
    }
    return events;
}

unsigned rider_travel(Rider *rider, Descent *descent)
{
    unsigned events = 0;
    if (rider->flying) {
        rider->upwards -= GRAVITY * TICK_S;
        rider->height += rider->upwards * TICK_S;
        if (rider->height <= 0) {
            rider->height = rider->upwards = 0;
            rider->flying = false;
            events |= RIDER_LANDED;
        }
    }
    float speed = rider->speed + rider->surge;
    for (float left = speed * TICK_S; left > 0;) {
        bool leaves = left >= SLAB_M - rider->along;
        float step = leaves ? SLAB_M - rider->along : left;
        float x = rider->x + rider->sideways * step / speed;
        if (!cross(rider, descent_slab(descent, rider->slab), rider->along + step, x) ||
            (!rider->flying && !has_road(rider, descent)))
            return RIDER_CRASHED;
        if (leaves)
            events |= enter_next_slab(rider, descent);
        left -= step;
    }
    return events;
}
