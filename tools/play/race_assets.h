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
} Garage;

/* The garage starts as all zeros. The model loader prints its own cause, and sets no problem. */
bool garage_open(Garage *garage, const Choices *choices, Outputs *outputs, Problem *problem);

/* Takes up any change to the handling's file, and tells of it on standard error. */
void garage_reload(Garage *garage);

void garage_close(Garage *garage);
