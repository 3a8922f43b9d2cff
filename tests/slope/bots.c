#include "tests/slope/bots.h"

enum {
    SWAY_TICKS = 20,         /* From one random error of lean to the next */
    FREEZE_TICKS = 36,       /* The novice holds its lean this long, */
    FREEZE_EVERY_TICKS = 240 /* once in this many */
};

static const float SWAY = 0.1f; /* Of full lean, at most: 1.25 degrees of a board's 12.5 */
static const float NOVICE_LEAN_PER_M = 0.25f;

static const RidingStyle careful = {.room_m = 1.2f};
static const RidingStyle daring = {
    .room_m = 0.3f, .takes_gems = true, .takes_kickers = true, .hugs = true};

/* From -1 to 1, and smooth. */
static float sway_at(uint32_t seed, uint32_t tick)
{
    Random from = {hash_add(seed, tick / SWAY_TICKS)}, to = {hash_add(seed, tick / SWAY_TICKS + 1)};
    float t = ease((float)(tick % SWAY_TICKS) / SWAY_TICKS);
    return lerp(random_float(&from, -1, 1), random_float(&to, -1, 1), t);
}

static float novice_steer(SlopePlayer *player, uint32_t seed)
{
    float wanted =
        NOVICE_LEAN_PER_M *
        (slope_autopilot_aim(&careful, &player->rider, &player->descent) - player->rider.x);
    if ((player->ticks + seed) % FREEZE_EVERY_TICKS < FREEZE_TICKS)
        wanted = player->autopilot.intentions[AUTOPILOT_REACTION_TICKS - 1];
    return slope_autopilot_react(&player->autopilot, wanted) +
           3 * SWAY * sway_at(seed, player->ticks);
}

void rider_bot_ride(RiderBot bot, Slope *slope, uint32_t most_ticks)
{
    SlopePlayer *player = &slope->first;
    uint32_t seed = slope->setup.seed;
    const RidingStyle *style = bot == RIDER_BOT_DARING ? &daring : &careful;
    while (player->phase != SLOPE_CRASHED && player->ticks < most_ticks) {
        float steer = bot == RIDER_BOT_NOVICE
                          ? novice_steer(player, seed)
                          : slope_autopilot_steer(&player->autopilot, style, &player->rider,
                                                  &player->descent) +
                                SWAY * sway_at(seed, player->ticks);
        slope_tick(slope, &(Input){.steer = steer});
    }
}
