#include "tools/play/race_assets.h"

#include <stdlib.h>

#include "tools/bake/model.h"
#include "tools/race_files/ghost_file.h"
#include "tools/race_files/track_file.h"

bool garage_open(Garage *garage, const Choices *choices, Outputs *outputs, Problem *problem)
{
    outputs_spare(outputs, choices->track);
    outputs_spare(outputs, choices->ghost);
    outputs_spare(outputs, choices->handling);
    if (choices->track) {
        if (!track_file_read(choices->track, &garage->read_plan, problem))
            return false;
        garage->plan = &garage->read_plan;
    }
    if (choices->ghost) {
        if (!ghost_file_read(choices->ghost, &garage->read_ghost, problem))
            return false;
        garage->ghost = &garage->read_ghost;
        if (!garage->plan)
            garage->plan = &garage->ghost->plan;
        if (plan_hash(garage->plan) != plan_hash(&garage->ghost->plan))
            return problem_set(problem, "%s was not driven on %s; leave out --track to use its own",
                               choices->ghost, choices->track);
    }
    if (choices->handling) {
        if (!handling_file_open(&garage->handling_file, choices->handling, problem))
            return false;
        garage->handling = &garage->handling_file.handling;
    }
    if (choices->car) {
        ModelOptions options = {
            .turn = choices->car_turn,
            .texture = choices->car_texture,
            .z_up = choices->car_z_up,
            .budget = choices->panel || choices->dump_bus ? MODEL_CONSOLE_BUDGET : 0,
            .outputs = outputs,
        };
        garage->car = model_load(choices->car, &options);
    }
    return garage->car || !choices->car;
}

void garage_reload(Garage *garage)
{
    if (!garage->handling)
        return;
    Problem problem;
    HandlingChange change = handling_file_poll(&garage->handling_file, &problem);
    if (change == HANDLING_RELOADED)
        print_line(stderr, "camber: reloaded %s", garage->handling_file.path);
    else if (change == HANDLING_FAULTY)
        print_line(stderr, "camber: %s", problem.text);
}

void garage_close(Garage *garage)
{
    free(garage->car);
}
