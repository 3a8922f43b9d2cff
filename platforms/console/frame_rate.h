/* The console's own benchmark: the frame rate that a game reaches on this very board. */
#pragma once

#include "base/short_string.h"
#include "platforms/console/console.h"

enum { FRAME_RATE_FRAMES = 600 };

typedef struct {
    uint32_t frames, in_time; /* In time for 60 frames a second */
    uint32_t total_us, longest_us;
} FrameRate;

/* Shows FRAME_RATE_FRAMES frames of the autopilot at speed, with no wait between them. It replaces
 * the console's arcade, settings and records included. The clock may wrap. */
FrameRate frame_rate_measure(Console *console, Game game, uint32_t (*now_us)(void));

/* As "65.2 fps, 97.5% in 16.7 ms, worst 21.0 ms". */
ShortString frame_rate_describe(FrameRate rate);
