#include "tools/play/race_assets.h"

#include <stdlib.h>

#include "tools/bake/model.h"
#include "tools/race_files/ghost_file.h"
#include "tools/race_files/track_file.h"

bool race_assets_open(RaceAssets *assets, const Choices *choices, Outputs *outputs,
                      Problem *problem)
{
    outputs_spare(outputs, choices->track);
    outputs_spare(outputs, choices->ghost);
    outputs_spare(outputs, choices->handling);
    if (choices->track) {
        if (!track_file_read(choices->track, &assets->read_plan, problem))
            return false;
        assets->plan = &assets->read_plan;
    }
    if (choices->ghost) {
        if (!ghost_file_read(choices->ghost, &assets->read_ghost, problem))
            return false;
        assets->ghost = &assets->read_ghost;
        if (!assets->plan)
            assets->plan = &assets->ghost->plan;
        if (plan_hash(assets->plan) != plan_hash(&assets->ghost->plan))
            return problem_set(problem, "%s was not driven on %s; leave out --track to use its own",
                               choices->ghost, choices->track);
    }
    if (choices->handling) {
        if (!handling_file_open(&assets->handling_file, choices->handling, problem))
            return false;
        assets->handling = &assets->handling_file.handling;
    }
    if (choices->car) {
        ModelOptions options = {
            .turn = choices->car_turn,
            .texture = choices->car_texture,
            .z_up = choices->car_z_up,
            .budget = choices->panel || choices->dump_bus ? MODEL_CONSOLE_BUDGET : 0,
            .outputs = outputs,
        };
        assets->car = model_load(choices->car, &options);
    }
    return assets->car || !choices->car;
}

void race_assets_reload(RaceAssets *assets)
{
    if (!assets->handling)
        return;
    Problem problem;
    HandlingChange change = handling_file_poll(&assets->handling_file, &problem);
    if (change == HANDLING_RELOADED)
        print_line(stderr, "camber: reloaded %s", assets->handling_file.path);
    else if (change == HANDLING_FAULTY)
        print_line(stderr, "camber: %s", problem.text);
}

void race_assets_close(RaceAssets *assets)
{
    free(assets->car);
}
