/* The path that works on any wiring: D/C is an ordinary pin, so every command is a polled
 * transfer that waits for the queue and holds the CPU. Changes go out as a few rectangles. */
#pragma once

#include "panel/cover.h"
#include "panel/outbox.h"

/* A frame starts here and wraps round, so that it ends at the horizon, where nearly every pixel
 * changes. That one long transfer keeps the bus busy while the next frame is recorded. */
enum { CLASSIC_FIRST_ROW = 5 * BAND_ROWS };

typedef struct {
    Cover cover;
    int left, right, top; /* The panel's window, in cells and rows. It ends at the last row. */
    int next_row;         /* Where pixels sent now would land, or -1 */
    bool whole; /* So much of the band has changed that its other rows need no comparing */
} Classic;

/* The panel's window must be the whole picture. */
void classic_start(Classic *classic);

void classic_command(Outbox *outbox, uint8_t command, const uint8_t *parameters, int count);

void classic_mark_row(Classic *classic, int row, Comparison comparison);

/* Sends what is marked in the cover, from the band whose first row is `top`. */
void classic_send_band(Classic *classic, Outbox *outbox, const PixelPair *band, int top);
