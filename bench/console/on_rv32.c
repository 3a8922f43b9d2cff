/* console.elf SCENARIO BOARD SEED TICKS SHARE [profile] */
#include <stdlib.h>
#include <string.h>

#include "bench/console/probe.h"
#include "bench/rv32/machine.h"

static Probe probe;

int main(int argc, char **argv)
{
    if (argc < 6)
        return 2;
    probe.job = (Job){.scenario = scenario_find(argv[1]),
                      .seed = (uint32_t)strtoul(argv[3], NULL, 10),
                      .ticks = (uint32_t)strtoul(argv[4], NULL, 10),
                      .share = (uint32_t)strtoul(argv[5], NULL, 10)};
    for (int i = 0; i < BOARD_MODEL_COUNT; i++)
        if (strcmp(argv[2], board_models[i].name) == 0)
            probe.job.board = &board_models[i];
    if (!probe.job.scenario || !probe.job.board || probe.job.ticks > PROBE_MAX_FRAMES ||
        probe.job.share < 1)
        return 2;
    probe.instructions = machine_instructions;
    probe.sample = argc > 6 ? machine_sample : NULL;
    probe.outcome.stack_bytes = machine_call_measuring_stack(probe_run, &probe);

    if (probe.sample) {
        machine_print_profile((int)probe.outcome.frame_count);
        return 0;
    }
    machine_print(&probe.outcome, sizeof probe.outcome);
    for (uint32_t i = 0; i < probe.outcome.frame_count; i++)
        machine_print(&probe.frames[i], sizeof probe.frames[i]);
    return 0;
}
