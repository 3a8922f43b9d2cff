/* The figures of the console's own benchmark. */
#pragma once

#include "base/short_string.h"

enum { FRAME_RATE_FRAMES = 600 };

/* Start with `last_us` set, and the rest zero. */
typedef struct {
    uint32_t last_us;
    uint32_t frames, in_time; /* In time for 60 frames a second */
    uint32_t total_us, longest_us;
} FrameRate;

/* A frame has ended. The clock may wrap. */
void frame_rate_add(FrameRate *rate, uint32_t now_us);

/* As "65.2 fps, 97.5% in 16.7 ms, worst 21.0 ms". */
ShortString frame_rate_describe(FrameRate rate);
