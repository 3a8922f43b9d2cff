/* The path that works on any wiring: D/C is an ordinary pin, so every command is a polled
 * transfer that waits for the queue and holds the CPU. Changes go out as a few rectangles. */
#pragma once

#include "panel/dirty_rects.h"
#include "panel/dma_queue.h"

typedef struct {
    PanelArea area;
    DirtyRects dirty;
    int left, right, top; /* The panel's window, in cells and rows. It ends at the last row. */
    int next_row;         /* Where pixels sent now would land, or -1 */
} Classic;

/* The panel's window must be the whole area. */
void panel_classic_start(Classic *classic, PanelArea area);

void panel_classic_command(DmaQueue *dma, uint8_t command, const uint8_t *parameters, int count);

/* Sends what is marked as dirty, from the band whose first row is `top`. Its pixels have their high
 * byte first, as gfx_paint_swapped leaves them. */
void panel_classic_send_band(Classic *classic, DmaQueue *dma, const PixelPair *band, int top);
