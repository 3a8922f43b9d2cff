/* The arcade with all that the desktop gives it, window or no window: the player's own files,
 * stored data, the skateboard, and the files that a run is written to. */
#pragma once

#include "platforms/desktop/capture.h"
#include "platforms/desktop/emulator.h"
#include "platforms/desktop/files/user_data.h"
#include "platforms/desktop/remote.h"
#include "tools/play/race_assets.h"

typedef struct {
    const Choices *choices;
    Arcade arcade;
    DesktopSettings settings; /* The arcade has the live copy of settings.game */
    Canvas *canvas;
    Emulator *emulator; /* NULL unless the panel or its bus is wanted */
    Problem problem;    /* Why a call failed; empty if that has been printed already */

    uint32_t seed, ticks;
    Outputs outputs;
    RaceAssets assets;
    Remote remote;
    Capture capture;
    UserData *user_data; /* NULL in a headless run */
} Station;

/* Reads, and writes nothing. Close it whatever this returns. `choices` must outlive it, and it
 * must not be moved. */
bool station_open(Station *station, const Choices *choices);

/* Once nothing else can fail: opens the files to write, and starts any game that was named. */
bool station_start(Station *station);

/* Adds the skateboard to the controls. */
bool station_tick(Station *station, Controls controls);

/* The player has quit, or --frames have passed. */
bool station_is_done(const Station *station);

/* Completes the files that were asked for, and prints the totals after --frames. */
bool station_finish(Station *station);

/* Saves whatever is unsaved. */
void station_close(Station *station);
