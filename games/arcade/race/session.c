#include "arcade/race/session.h"

int race_circuit_count(const GameHost *host)
{
    return min_int(CIRCUIT_FIRST_OWN + host->options->race.track_count, UINT8_MAX);
}

static const TrackPlan *fixed_plan(const GameHost *host, int circuit)
{
    if (circuit < CIRCUIT_COUNT)
        return circuits[circuit].plan;
    bool own = circuit >= CIRCUIT_FIRST_OWN && circuit < race_circuit_count(host);
    return own ? &host->options->race.tracks[circuit - CIRCUIT_FIRST_OWN] : NULL;
}

uint8_t race_circuit_of(const GameHost *host, const TrackPlan *plan)
{
    for (int circuit = 0; plan && circuit < race_circuit_count(host); circuit++) {
        if (fixed_plan(host, circuit) == plan)
            return (uint8_t)circuit;
    }
    return CIRCUIT_GENERATED;
}

bool race_circuit_plan(const GameHost *host, int circuit, TrackPlan *plan)
{
    const TrackPlan *fixed = fixed_plan(host, circuit);
    uint32_t day = circuit == CIRCUIT_TODAY ? game_today(host) : 0;
    if (fixed)
        *plan = *fixed;
    else if (day)
        plan_generate(plan, day_seed(day), day % LAND_COUNT);
    return fixed || day;
}

const char *race_circuit_name(const GameHost *host, int circuit)
{
    const TrackPlan *plan = fixed_plan(host, circuit);
    if (!plan)
        return circuit == CIRCUIT_TODAY ? "TODAY'S" : "GENERATED";
    return plan->name[0] ? plan->name : "YOUR OWN";
}

const Mesh *race_own_mesh(const GameHost *host, int car)
{
    const RaceOptions *options = &host->options->race;
    int own = car - CAR_FIRST_OWN;
    return own >= 0 && own < options->car_count ? options->cars[own].mesh : NULL;
}

void race_load_car(const GameHost *host, int car)
{
    const RaceOptions *options = &host->options->race;
    int own = car - CAR_FIRST_OWN;
    if (own >= 0 && own < options->car_count && !options->cars[own].mesh && options->load_car)
        options->load_car(options->context, own);
}

CarChoice race_car_choice(RaceChoices choices)
{
    return (CarChoice){choices.car < CAR_FIRST_OWN ? choices.car : CAR_COMET, choices.paint};
}

void race_settle_choices(const GameHost *host, RaceChoices *choices,
                         const uint8_t medals[CUP_COUNT])
{
    if (choices->circuit >= race_circuit_count(host) ||
        (choices->circuit == CIRCUIT_TODAY && !game_today(host)))
        choices->circuit = 0;
    bool has_car = choices->car < CAR_FIRST_OWN
                       ? car_is_earned(choices->car, medals)
                       : choices->car < CAR_FIRST_OWN + host->options->race.car_count;
    if (!has_car)
        choices->car = CAR_COMET;
    if (!cup_is_open(choices->cup, medals))
        choices->cup = 0;
    race_load_car(host, choices->car);
}
