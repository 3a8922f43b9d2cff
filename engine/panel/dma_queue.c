#include "panel/dma_queue.h"

static void leave_queued(DmaQueue *dma, int most)
{
    for (; dma->queued > most; dma->queued--)
        dma->bus.reclaim(dma->bus.driver);
}

uint32_t *panel_dma_buffer(DmaQueue *dma)
{
    leave_queued(dma, BUS_QUEUE_DEPTH - 1);
    return dma->buffers + dma->next * dma->words;
}

void panel_dma_send(DmaQueue *dma, BusTransfer kind, const uint32_t *end)
{
    const uint32_t *start = dma->buffers + dma->next * dma->words;
    dma->bus.send(dma->bus.driver, kind, start, (size_t)(end - start) * sizeof *start);
    dma->next = (dma->next + 1) % BUS_QUEUE_DEPTH;
    dma->queued++;
}

void panel_dma_poll(DmaQueue *dma, BusTransfer kind, const void *bytes, size_t length)
{
    leave_queued(dma, 0);
    dma->bus.send(dma->bus.driver, kind, bytes, length);
}

void panel_dma_drain(DmaQueue *dma)
{
    leave_queued(dma, 0);
}
