/* The car's V8: one puff for each cylinder that fires, sent down an exhaust that rings. */
#pragma once

#include "sound/signal.h"

/* Firings a second at the red line, 8,400 rpm. The pitch is in proportion to the revs. */
#define ENGINE_RED_LINE_HZ 560.0f

enum { EXHAUST_FRAMES = 176 };

/* Start from {0}. */
typedef struct {
    float revs, load, loudness;
    float strength, crackle;
    Phase phase;
    int cylinder, pipe_at;
    float pipe[EXHAUST_FRAMES];
    SynthFilter body, bark, rasp, intake, muffler, rumble;
    Random random;
} EngineSound;

/* Both from 0 to 1. With no revs it is silent. */
void engine_sound_add(EngineSound *engine, float revs, float load, SoundBlock *block);
