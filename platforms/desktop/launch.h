/* The options that every app takes on the desktop. */
#pragma once

#include "host/options.h"
#include "host/problem.h"
#include "panel/panel.h"

enum { LAUNCH_MAX_PIXELS = 8192 }; /* Of --size, each way */
enum { LAUNCH_OPTIONS = 16 };

/* A text that was not given is NULL. */
typedef struct {
    uint32_t seed;
    bool seed_given;
    int width, height; /* The panel's, unless `size` is given */
    bool fullscreen, panel, headless;
    PanelPath bus;
    PanelController controller;
    uint32_t frames; /* 0 for no end */
    uint32_t dump_every;
    const char *screenshot, *dump_frames, *dump_bus, *dump_sound;
    const char *size, *bus_name, *controller_name; /* As they were typed */
} Launch;

/* Fills in rows that options_parse will read into the launch, and returns how many. */
int launch_options(Launch *launch, Option rows[LAUNCH_OPTIONS]);

/* After options_parse: reads the words, and refuses options that contradict each other. */
bool launch_check(Launch *launch, Problem *problem);

/* Whether the picture is the console's. */
static inline bool launch_emulates(const Launch *launch)
{
    return launch->panel || launch->dump_bus;
}
