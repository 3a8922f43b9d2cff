#include "slope/goals.h"

#include "base/random.h"
#include "slope/combo.h"

static const struct {
    const char *name;
    const char *before, *after, *after_one; /* The number in its description */
    uint32_t first, step, most;             /* Its target */
    bool adds_up;                           /* Or one amount must reach the target alone */
} KINDS[GOAL_KIND_COUNT] = {
    [GOAL_DISTANCE] = {"distance", "", " M", " M", 300, 200, 2500, true},
    [GOAL_GEMS] = {"gems", "", " GEMS", " GEM", 2, 2, 20, true},
    [GOAL_MULTIPLIER] = {"multiplier", "REACH X", "", "", 3, 1, COMBO_MOST, false},
    [GOAL_JUMPS] = {"jumps", "", " JUMPS", " JUMP", 2, 1, 8, true},
    [GOAL_CLOSE_CALLS] = {"close-calls", "", " CLOSE CALLS", " CLOSE CALL", 2, 2, 20, true},
    [GOAL_POT] = {"pot", "BANK ", "", "", 500, 1000, 12000, false},
};

Goals goals_start(const GoalLevels *levels, uint32_t seed)
{
    uint32_t hash = hash_scatter(seed);
    GoalKind kind = (GoalKind)(hash / 2 % GOAL_KIND_COUNT);
    for (GoalKind other = 0; hash % 2 && other < GOAL_KIND_COUNT; other++)
        if (levels->of[other] < levels->of[kind])
            kind = other;
    return (Goals){.levels = *levels, .kind = kind};
}

static uint32_t goals_target(const Goals *goals)
{
    uint32_t target =
        KINDS[goals->kind].first + KINDS[goals->kind].step * goals->levels.of[goals->kind];
    return target < KINDS[goals->kind].most ? target : KINDS[goals->kind].most;
}

void goals_count(Goals *goals, GoalKind kind, uint32_t amount)
{
    if (kind != goals->kind)
        return;
    if (KINDS[kind].adds_up)
        goals->progress += amount;
    else if (amount > goals->progress)
        goals->progress = amount;
    if (goals->progress < goals_target(goals))
        return;
    if (goals->levels.of[kind] < UINT8_MAX)
        goals->levels.of[kind]++;
    goals->met++;
    goals->kind = (GoalKind)((kind + 1) % GOAL_KIND_COUNT);
    goals->progress = 0;
}

ShortString goals_describe(const Goals *goals)
{
    uint32_t left = goals_target(goals) - (KINDS[goals->kind].adds_up ? goals->progress : 0);
    if (goals->kind == GOAL_DISTANCE)
        left = (left + 9) / 10 * 10;
    ShortString text = {0};
    short_string_add(&text, "GOAL: ");
    short_string_add(&text, KINDS[goals->kind].before);
    short_string_add_number(&text, left, 1);
    short_string_add(&text, left == 1 ? KINDS[goals->kind].after_one : KINDS[goals->kind].after);
    return text;
}

uint32_t goal_levels_sum(const GoalLevels *levels)
{
    uint32_t sum = 0;
    for (int i = 0; i < GOAL_KIND_COUNT; i++)
        sum += levels->of[i];
    return sum;
}

const char *goal_name(GoalKind kind)
{
    return KINDS[kind].name;
}
