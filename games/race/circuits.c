#include "race/circuits.h"

#include <stddef.h>

#include "common/play.h"

// clang-format off
const Circuit circuits[CIRCUIT_COUNT] = {
    {&named_tracks[0],  "FAST AND OPEN, BY THE SEA",       {440, 417, 405}},
    {&named_tracks[3],  "A ROLLERCOASTER OF BLIND CRESTS", {465, 442, 430}},
    {&named_tracks[1],  "AVENUES AT NIGHT: BRAKE LATE",    {465, 450, 438}},
    {&named_tracks[4],  "ALL SLIPSTREAM, TWO HAIRPINS",    {650, 625, 613}},
    {&named_tracks[5],  "CHICANE AFTER CHICANE",           {450, 424, 412}},
    {&named_tracks[2],  "HAIRPINS UP, AND TOO FAST DOWN",  {505, 460, 448}},
    {&named_tracks[6],  "HALF A LAP BETWEEN WALLS OF ICE", {440, 425, 415}},
    {&named_tracks[7],  "EACH BEND TIGHTER THAN THE LAST", {465, 428, 415}},
    {&named_tracks[8],  "LEFT, RIGHT, AND NEVER STRAIGHT", {460, 448, 436}},
    {&named_tracks[9],  "NOTHING BUT SQUARE CORNERS",      {505, 467, 455}},
    {&named_tracks[10], "ONE LONG CLIMB, ONE LONG FALL",   {625, 576, 563}},
    {&named_tracks[11], "DRIFTS THAT GO ON AND ON",        {625, 582, 570}},
};
// clang-format on

const Circuit *circuit_find(const TrackPlan *plan)
{
    for (const Circuit *circuit = circuits; circuit != circuits + CIRCUIT_COUNT; circuit++)
        if (circuit->plan->scenery_seed == plan->scenery_seed &&
            plan_hash(circuit->plan) == plan_hash(plan))
            return circuit;
    return NULL;
}

uint32_t circuit_target_ticks(const Circuit *circuit, Medal medal)
{
    return circuit->target_tenths[medal - MEDAL_BRONZE] * (TICKS_PER_SECOND / 10U);
}

Medal circuit_medal(const Circuit *circuit, uint32_t lap_ticks)
{
    Medal medal = lap_ticks ? MEDAL_GOLD : MEDAL_NONE;
    while (medal != MEDAL_NONE && lap_ticks > circuit_target_ticks(circuit, medal))
        medal--;
    return medal;
}

const char *medal_name(Medal medal)
{
    static const char *const names[] = {"", "BRONZE", "SILVER", "GOLD"};
    return names[medal];
}
