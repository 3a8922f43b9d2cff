/* What the player brings to the racer: cars, tracks, a ghost and the handling. They come from the
 * command line, from the data folder, or dropped on the window. */
#pragma once

#include "tools/play/own_cars.h"
#include "tools/play/own_tracks.h"
#include "tools/play/play_options.h"
#include "tools/race_files/handling_file.h"

enum { RACE_ASSETS_OPTIONS = 7 };

/* Start from {0}. */
typedef struct {
    PlayOptions *play;
    const char *car, *track, *ghost, *handling; /* The command line's paths, or NULL */
    ModelOptions car_options;
    Option options[RACE_ASSETS_OPTIONS];

    OwnCars cars;
    OwnTracks tracks;
    Ghost rival_ghost;
    HandlingFile handling_file;
} RaceAssets;

/* It fills in play->arcade.race, so it must follow that addon. */
Addon race_assets_addon(RaceAssets *assets, PlayOptions *play);
