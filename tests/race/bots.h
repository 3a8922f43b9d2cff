/* Scripted people, to measure what a race asks for. Each has a player's controls, and what it does
 * reaches them 200 ms after what it saw. */
#pragma once

#include "race/race.h"

enum { BOT_REACTION_TICKS = TICKS_PER_SECOND / 5 };

typedef enum {
    BOT_LANE_KEEPER,   /* Two buttons. Follows a lane, ignores traffic and never brakes. */
    BOT_DODGER,        /* A lean alone. Steers round other cars, and cannot brake. */
    BOT_EXPERT,        /* A gamepad. Takes the line, brakes, drafts, drifts and boosts. */
    BOT_BUTTON_EXPERT, /* The same with two buttons, so the boost fires itself */
} BotSkill;

/* Start from {.skill, .player}. */
typedef struct {
    BotSkill skill;
    int player;
    Aim aim;
    bool wants_boost;
    float wheel;                       /* Where the buttons will have turned it */
    float owed;                        /* Steering that the buttons have yet to give */
    Input pending[BOT_REACTION_TICKS]; /* By the race's clock */
} Bot;

/* Once a tick. */
Input bot_input(Bot *bot, const Race *race);
