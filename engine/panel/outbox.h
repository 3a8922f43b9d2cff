/* The DMA buffers, used in turn, and the driver's rules about who may touch them when. */
#pragma once

#include "panel/bus.h"

enum { OUTBOX_WORDS = BUS_MAX_BYTES / 4 };

typedef struct {
    Bus bus;
    int next;   /* The buffer to fill */
    int queued; /* How many of those before it the driver holds */
    uint32_t buffers[BUS_QUEUE_DEPTH][OUTBOX_WORDS];
} Outbox;

/* The buffer to fill, as soon as the driver has let go of it. */
uint32_t *outbox_buffer(Outbox *outbox);

/* Queues that buffer, up to `end`. */
void outbox_queue(Outbox *outbox, BusTransfer kind, const uint32_t *end);

/* A polled transfer, after all that is queued. */
void outbox_poll(Outbox *outbox, BusTransfer kind, const void *bytes, size_t length);

/* Waits for all that is queued. */
void outbox_drain(Outbox *outbox);
