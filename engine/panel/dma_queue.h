/* The DMA buffers, used in turn, and the driver's rules about who may touch them when. */
#pragma once

#include "panel/bus.h"

typedef struct {
    PanelBus bus;
    int next;          /* The buffer to fill */
    int queued;        /* How many of those before it the driver holds */
    int words;         /* In each buffer */
    uint32_t *buffers; /* BUS_QUEUE_DEPTH of them, end to end */
} DmaQueue;

/* The buffer to fill, as soon as the driver has let go of it. */
uint32_t *panel_dma_buffer(DmaQueue *dma);

/* Queues that buffer, up to `end`. */
void panel_dma_send(DmaQueue *dma, BusTransfer kind, const uint32_t *end);

/* A polled transfer, after all that is queued. */
void panel_dma_poll(DmaQueue *dma, BusTransfer kind, const void *bytes, size_t length);

/* Waits for all that is queued. */
void panel_dma_drain(DmaQueue *dma);
