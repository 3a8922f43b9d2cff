#include "bench/console/scenario.h"

#include <string.h>

#include "arcade/arcade.h"
#include "arcade/race/session.h"
#include "base/random.h"

/* clang-format off */
#define RACE(race_format, land) \
    {"race", .race = {(race_format), .has_landscape = (land) != LAND_COUNT, .landscape = (land)}}
/* clang-format on */

const Scenario scenarios[] = {
    {"race-city", PLAYER_AUTOPILOT, 70, RACE(FORMAT_CIRCUIT, LAND_CITY)},
    {"race-coast", PLAYER_AUTOPILOT, 70, RACE(FORMAT_CIRCUIT, LAND_COAST)},
    {"race-desert", PLAYER_AUTOPILOT, 70, RACE(FORMAT_CIRCUIT, LAND_DESERT)},
    {"race-mountain", PLAYER_AUTOPILOT, 70, RACE(FORMAT_CIRCUIT, LAND_MOUNTAIN)},
    {"race-arcade", PLAYER_AUTOPILOT, 120, RACE(FORMAT_ARCADE, LAND_COUNT)},
    {"race-trial", PLAYER_AUTOPILOT, 120, RACE(FORMAT_TIME_TRIAL, LAND_COUNT)},
    {"race-cruise", PLAYER_AUTOPILOT, 60, RACE(FORMAT_CRUISE, LAND_COUNT)},
    {"race-crashes", PLAYER_RECKLESS, 60, RACE(FORMAT_CIRCUIT, LAND_CITY)},
    {"slope", PLAYER_AUTOPILOT, 120, {.game = "slope"}},
    {"slope-crashes", PLAYER_RECKLESS, 30, {.game = "slope"}},
    {"menus", PLAYER_BROWSING, 40, {.game = NULL}},
    {"attract", PLAYER_ABSENT, 70, {.game = NULL}},
    /* A scenario's place seeds it, so new ones go last. */
    {"race-farmland", PLAYER_AUTOPILOT, 70, RACE(FORMAT_CIRCUIT, LAND_FARMLAND)},
    {"race-arctic", PLAYER_AUTOPILOT, 70, RACE(FORMAT_CIRCUIT, LAND_ARCTIC)},
};
const int scenario_count = COUNT_OF(scenarios);

const Scenario *scenario_find(const char *name)
{
    for (int i = 0; i < scenario_count; i++)
        if (strcmp(scenarios[i].name, name) == 0)
            return &scenarios[i];
    return NULL;
}

/* Each scenario gets a track of its own. */
static uint32_t own_seed(const Scenario *scenario, uint32_t seed)
{
    return hash_add(seed, (uint32_t)(scenario - scenarios));
}

void scenario_start(const Scenario *scenario, uint32_t seed, Console *console)
{
    static ArcadeOptions options;
    options = scenario->options;
    options.autopilot = scenario->player == PLAYER_AUTOPILOT;
    console_start_app(console, &(Platform){.seed = own_seed(scenario, seed),
                                           .options = &options,
                                           .unattended = options.game != NULL,
                                           .menu = console->platform.menu});
}

Controls scenario_controls(const Scenario *scenario, uint32_t seed, const void *state,
                           uint32_t tick)
{
    static const uint8_t swerves[] = {0, 0, APP_KEY_LEFT, APP_KEY_RIGHT};
    static const uint8_t presses[] = {APP_KEY_DOWN,   APP_KEY_DOWN, APP_KEY_UP,   APP_KEY_RIGHT,
                                      APP_KEY_CHOOSE, APP_KEY_BACK, APP_KEY_BACK, APP_KEY_CHOOSE};
    enum { STEP_TICKS = 30, PRESS_TICKS = 4, LAPSE_EVERY_TICKS = 600, LAPSE_TICKS = 80 };
    uint32_t choice = hash_add(own_seed(scenario, seed), tick / STEP_TICKS);
    if (scenario->player == PLAYER_RECKLESS && strcmp(scenario->options.game, "race") == 0) {
        const RaceSession *session = ((const Arcade *)state)->host.state;
        float yank = tick / LAPSE_EVERY_TICKS % 2 ? 1 : -1;
        bool lapse = tick % LAPSE_EVERY_TICKS >= LAPSE_EVERY_TICKS - LAPSE_TICKS;
        return (Controls){DEVICE_BUTTONS,
                          .stick = lapse ? yank : race_autopilot(&session->race, 0).steer};
    }
    if (scenario->player == PLAYER_RECKLESS)
        return (Controls){DEVICE_BUTTONS, .keys = swerves[choice % COUNT_OF(swerves)]};
    if (scenario->player == PLAYER_BROWSING && tick % STEP_TICKS < PRESS_TICKS)
        return (Controls){DEVICE_BUTTONS, .keys = presses[choice % COUNT_OF(presses)]};
    return (Controls){.device = DEVICE_BUTTONS};
}
