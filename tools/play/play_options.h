/* What the command line asks of the arcade. */
#pragma once

#include "arcade/options.h"
#include "platforms/desktop/desktop.h"

enum { PLAY_OPTIONS = 12 };

/* Start from {0}, with arcade.game set. */
typedef struct {
    ArcadeOptions arcade;
    /* As they were typed, or NULL */
    const char *mode, *difficulty, *landscape, *circuit;
    uint32_t players;
    bool start_given;
    Option options[PLAY_OPTIONS];
} PlayOptions;

/* Whether the command is one that can lead to the racer. */
bool play_offers_racer(const PlayOptions *play);

Addon play_options_addon(PlayOptions *play);
