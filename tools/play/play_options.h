/* What a command line, or a page's address, asks of the arcade. */
#pragma once

#include "arcade/options.h"
#include "host/options.h"
#include "host/problem.h"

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

/* Fills in `options` with those of the command, and returns how many they are. */
int play_options_list(PlayOptions *play);

/* Once they are parsed: completes `arcade` from them. */
bool play_options_check(PlayOptions *play, Problem *problem);
