/* The fast path. With D/C wired as the bus's second data line, addresses and pixels travel in one
 * DMA transfer, and a jump to another column costs no more than two pixels. So each row's changes
 * are sent just as they are. */
#pragma once

#include "panel/history.h"
#include "panel/outbox.h"

typedef struct {
    uint32_t *next, *end; /* In the buffer being filled; NULL if there is none */
} Stream;

void stream_start(Stream *stream);

/* One command in a transfer of its own. */
void stream_command(Outbox *outbox, uint8_t command, const uint8_t *parameters, int count);

/* The panel's window must end at the picture's last column and row. */
void stream_row(Stream *stream, Outbox *outbox, int row, Comparison comparison,
                const Rgb565 *pixels);

/* Queues what has gathered, if that is more than `least` bytes. */
void stream_flush(Stream *stream, Outbox *outbox, int least);
