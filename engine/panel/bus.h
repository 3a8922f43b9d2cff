/* The SPI driver, as the panel sees it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    BUS_QUEUE_DEPTH = 3,   /* At most this many transfers are queued and not yet reclaimed */
    BUS_MAX_BYTES = 12000, /* Of one transfer */
};

/* The values are the kinds of record in a bus dump. */
typedef enum {
    BUS_COMMAND = 'c',   /* Polled, D/C low */
    BUS_DATA = 'd',      /* Polled, D/C high */
    BUS_QUEUED = 'q',    /* Queued, D/C high */
    BUS_TWO_LINES = 'w', /* Queued; each pair of bits is D/C, then data, highest pair first */
} BusTransfer;

typedef struct {
    /* A polled transfer is over on return, and comes only when all queued ones are reclaimed.
     * The bytes of a queued one stay untouched until it is reclaimed. Unless they are a polled
     * four or fewer, the bytes lie inside the Panel, with address and length multiples of four. */
    void (*send)(void *driver, BusTransfer kind, const void *bytes, size_t length);

    /* Waits for the end of the oldest queued transfer that is not yet reclaimed. */
    void (*reclaim)(void *driver);

    /* Waits at least this long. Nothing is queued meanwhile. */
    void (*sleep)(void *driver, uint32_t microseconds);

    /* All of a frame has been handed over, though some may still be queued. May be NULL. */
    void (*end_frame)(void *driver);

    void *driver;
} PanelBus;

#ifdef __cplusplus
}
#endif
