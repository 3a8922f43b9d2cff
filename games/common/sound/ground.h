/* The sounds of moving over ground and through air: all of them noise, shaped in different ways. */
#pragma once

#include "common/play.h"
#include "sound/signal.h"

/* A value that strolls at random between -1 and 1. */
typedef struct {
    float value, target;
} Wander;

/* Start from {0}. */
typedef struct {
    struct {
        float level, phases[2];
        Wander pitch, grip;
        SynthFilter hiss;
    } skid;
    struct {
        float level, stone;
        Wander bumps;
        SynthFilter rumble, gravel;
    } rough;
    struct {
        float level;
        Wander bite;
        SynthFilter rings[3];
    } scrape;
    struct {
        float level, along, knock, phase;
        SynthFilter rumble, grain, deck;
    } roll;
    struct {
        float level;
        Wander gust;
        SynthFilter ears[2];
    } wind;
    Random random;
} GroundSound;

/* The levels in `cues` must be within 0 to 1. */
void ground_sound_add(GroundSound *ground, const Cues *cues, SoundBlock *block);
