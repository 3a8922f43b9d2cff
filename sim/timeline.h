/* When the console's two cores and its 40 MHz bus would finish their work. This is a model: each
 * core runs at 240 MHz and is assumed to take two cycles an instruction, whatever the other does.
 * One runs the game and its sound; the other, the painter, drives the bus. A polled transfer costs
 * 15 us besides its bytes and holds the painter; a queued one costs 35 us and runs beside it. */
#pragma once

#include "panel/bus.h"

/* Starts as all zeros. Times are in nanoseconds. */
typedef struct {
    /* Of the last whole frame */
    uint32_t frame_ns; /* From the end of the frame before it, with no wait between frames */
    uint32_t bus_ns;   /* How much of that the bus was busy */

    /* The rest is the timeline's own. */
    uint64_t game_at, painter_at, bus_at, frame_at, busy;
    uint64_t ends[BUS_QUEUE_DEPTH];
    uint32_t queued, reclaimed;
} Timeline;

/* On the game's core */
void timeline_game_compute(Timeline *timeline, uint32_t instructions);
void timeline_game_stall(Timeline *timeline, uint32_t microseconds);
void timeline_await_painter(Timeline *timeline);
void timeline_start_painter(Timeline *timeline);

/* On the painter's */
void timeline_compute(Timeline *timeline, uint32_t instructions);

/* One for each of a PanelBus's calls. */
void timeline_send(Timeline *timeline, BusTransfer kind, size_t length);
void timeline_reclaim(Timeline *timeline);
void timeline_sleep(Timeline *timeline, uint32_t microseconds);
void timeline_end_frame(Timeline *timeline);
