#include "panel/outbox.h"

static void leave_queued(Outbox *outbox, int most)
{
    for (; outbox->queued > most; outbox->queued--)
        outbox->bus.reclaim(outbox->bus.driver);
}

uint32_t *outbox_buffer(Outbox *outbox)
{
    leave_queued(outbox, BUS_QUEUE_DEPTH - 1);
    return outbox->buffers[outbox->next];
}

void outbox_queue(Outbox *outbox, BusTransfer kind, const uint32_t *end)
{
    const uint32_t *start = outbox->buffers[outbox->next];
    outbox->bus.send(outbox->bus.driver, kind, start, (size_t)(end - start) * sizeof *start);
    outbox->next = (outbox->next + 1) % BUS_QUEUE_DEPTH;
    outbox->queued++;
}

void outbox_poll(Outbox *outbox, BusTransfer kind, const void *bytes, size_t length)
{
    leave_queued(outbox, 0);
    outbox->bus.send(outbox->bus.driver, kind, bytes, length);
}

void outbox_drain(Outbox *outbox)
{
    leave_queued(outbox, 0);
}
