#include "platforms/console/frame_rate.h"

enum { IN_TIME_US = 16700 };

void frame_rate_add(FrameRate *rate, uint32_t now_us)
{
    uint32_t frame_us = now_us - rate->last_us;
    rate->last_us = now_us;
    rate->frames++;
    rate->total_us += frame_us;
    rate->in_time += frame_us <= IN_TIME_US;
    rate->longest_us = frame_us > rate->longest_us ? frame_us : rate->longest_us;
}

static void add_tenths(ShortString *string, uint64_t tenths, const char *then)
{
    short_string_add_number(string, (uint32_t)(tenths / 10), 1);
    short_string_add(string, ".");
    short_string_add_number(string, (uint32_t)(tenths % 10), 1);
    short_string_add(string, then);
}

/* Each figure is rounded to its worse side. */
ShortString frame_rate_describe(FrameRate rate)
{
    ShortString string = {0};
    add_tenths(&string, rate.frames * UINT64_C(10000000) / rate.total_us, " fps, ");
    add_tenths(&string, rate.in_time * 1000 / rate.frames, "% in 16.7 ms, worst ");
    add_tenths(&string, (rate.longest_us + 99) / 100, " ms");
    return string;
}
