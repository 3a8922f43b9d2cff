#include "sim/timeline.h"

#include <stdbool.h>

enum { CPU_MHZ = 240, CYCLES_AN_INSTRUCTION = 2 };
enum { POLLED_NS = 15000, QUEUED_NS = 35000, BYTE_NS = 200 };
enum { WAKE_NS = 25000 }; /* For one core to wake a task on the other */

static uint64_t later(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

static uint64_t duration_ns(uint32_t instructions)
{
    return (uint64_t)instructions * CYCLES_AN_INSTRUCTION * 1000 / CPU_MHZ;
}

void timeline_game_compute(Timeline *timeline, uint32_t instructions)
{
    timeline->game_at += duration_ns(instructions);
}

void timeline_game_stall(Timeline *timeline, uint32_t microseconds)
{
    timeline->game_at += (uint64_t)microseconds * 1000;
}

void timeline_await_painter(Timeline *timeline)
{
    timeline->game_at = later(timeline->game_at, timeline->painter_at + WAKE_NS);
}

void timeline_start_painter(Timeline *timeline)
{
    timeline->painter_at = later(timeline->painter_at, timeline->game_at + WAKE_NS);
}

void timeline_compute(Timeline *timeline, uint32_t instructions)
{
    timeline->painter_at += duration_ns(instructions);
}

void timeline_send(Timeline *timeline, BusTransfer kind, size_t length)
{
    bool polled = kind == BUS_COMMAND || kind == BUS_DATA;
    uint64_t cost = (polled ? POLLED_NS : QUEUED_NS) +
                    (uint64_t)length * (kind == BUS_TWO_LINES ? BYTE_NS / 2 : BYTE_NS);
    timeline->bus_at = later(timeline->painter_at, timeline->bus_at) + cost;
    timeline->busy += cost;
    if (polled)
        timeline->painter_at = timeline->bus_at;
    else
        timeline->ends[timeline->queued++ % BUS_QUEUE_DEPTH] = timeline->bus_at;
}

void timeline_reclaim(Timeline *timeline)
{
    uint64_t end = timeline->ends[timeline->reclaimed++ % BUS_QUEUE_DEPTH];
    timeline->painter_at = later(timeline->painter_at, end);
}

void timeline_sleep(Timeline *timeline, uint32_t microseconds)
{
    timeline->painter_at += (uint64_t)microseconds * 1000;
}

void timeline_end_frame(Timeline *timeline)
{
    uint64_t end = later(timeline->painter_at, timeline->bus_at);
    timeline->frame_ns = (uint32_t)(end - timeline->frame_at);
    timeline->bus_ns = (uint32_t)timeline->busy;
    timeline->frame_at = end;
    timeline->busy = 0;
}
