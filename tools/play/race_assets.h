/* What the player brings to the racer: a car, a track, a ghost and the handling. */
#pragma once

#include "host/outputs.h"
#include "scene/mesh.h"
#include "tools/play/choices.h"
#include "tools/race_files/handling_file.h"

/* What was not brought is NULL. */
typedef struct {
    Mesh *car;
    const TrackPlan *plan;
    const Ghost *ghost;
    const Handling *handling;

    TrackPlan read_plan;
    Ghost read_ghost;
    HandlingFile handling_file;
} RaceAssets;

/* The assets starts as all zeros. The model loader prints its own cause, and sets no problem. */
bool race_assets_open(RaceAssets *assets, const Choices *choices, Outputs *outputs,
                      Problem *problem);

/* Takes up any change to the handling's file, and tells of it on standard error. */
void race_assets_reload(RaceAssets *assets);

void race_assets_close(RaceAssets *assets);
