/* What the command line asks of the games. */
#pragma once

#include "host/options.h"
#include "panel/panel.h"
#include "race/race.h"

enum { SIZE_MAX_PIXELS = 8192 }; /* Of --size, each way */

typedef enum { ENTRY_TITLE = 1, ENTRY_RACE = 2, ENTRY_SLOPE = 4 } Entry;

/* A text that was not given is NULL. */
typedef struct {
    Entry entry;
    const char *command; /* "camber race", to start a message with */

    uint32_t seed;
    bool seed_given, autopilot;
    RaceMode mode;
    Difficulty difficulty; /* DIFFICULTY_COUNT if not given */
    Landscape landscape;   /* LAND_COUNT if not given */
    const char *car, *car_texture, *track, *ghost, *handling;
    double car_turn;
    bool car_z_up;

    Address relay;
    const char *board, *secret_file;
    bool no_relay;

    int width, height; /* The panel's, unless size_given */
    bool size_given, fullscreen, panel, headless;
    PanelPath bus;

    uint32_t frames; /* 0 for no end */
    uint32_t dump_every;
    const char *screenshot, *dump_frames, *dump_bus, *dump_sound;
} Choices;

/* As options_parse. `about` may be NULL. */
bool choices_parse(Choices *choices, Entry entry, int argc, char **argv, const char *about,
                   int *status);
