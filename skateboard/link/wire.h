/* The relay's protocol as bytes, with no sockets. docs/protocol.md is its specification. */
#pragma once

#include <stdint.h>

#include "tilt/name.h"

enum {
    WIRE_VERSION = 1,
    WIRE_PAGE_MAX = 32, /* Names in one BOARDS frame */
    WIRE_FRAME_MAX = 3 + 1 + WIRE_PAGE_MAX * (1 + BOARD_NAME_MAX),
    WIRE_HEARTBEAT_MS = 1000,
    WIRE_DEGREE = 1000000, /* Angles travel in millionths of a degree. */
};

typedef enum {
    WIRE_HELLO = 1,
    WIRE_REFUSED,
    WIRE_WATCH,
    WIRE_LIST,
    WIRE_PING,
    WIRE_STATUS,
    WIRE_BOARDS,
    WIRE_SAMPLE,
} WireType;

typedef enum {
    REFUSED_MALFORMED = 1,
    REFUSED_VERSION,
    REFUSED_SECRET_NEEDED,
    REFUSED_SECRET_UNUSED,
    REFUSED_FULL,
    REFUSED_TIMEOUT,
} Refusal;

typedef struct {
    uint32_t time_ms; /* On the relay's clock: when it came, or should have */
    uint32_t sequence;
    int32_t rotation, pitch;
} WireSample;

typedef struct {
    uint32_t time_ms;
    bool has_broker;
    uint32_t games, accepted, dropped;
    uint32_t board_dropped; /* Of the dropped messages, those from the watched board */
} WireStatus;

typedef struct {
    bool more;
    int count;
    BoardName names[WIRE_PAGE_MAX];
} WirePage;

typedef struct {
    WireType type;
    union {
        uint8_t version; /* HELLO */
        uint8_t refusal; /* REFUSED */
        BoardName board; /* WATCH and LIST; may be empty */
        WireStatus status;
        WirePage page;
        WireSample sample;
    };
} WireMessage;

/* Gathers frames from a stream. Starts as all zeroes. */
typedef struct {
    size_t length;
    uint8_t frame[WIRE_FRAME_MAX];
} WireReader;

typedef enum { WIRE_INCOMPLETE, WIRE_COMPLETE, WIRE_MALFORMED } WireResult;

static inline float wire_degrees(int32_t angle)
{
    return (float)((double)angle / WIRE_DEGREE);
}

/* Returns the frame's length. */
size_t wire_encode(const WireMessage *message, uint8_t frame[WIRE_FRAME_MAX]);

/* Moves *bytes towards `end`, up to the end of one frame. A malformed stream stays malformed. */
WireResult wire_read(WireReader *reader, const uint8_t **bytes, const uint8_t *end,
                     WireMessage *message);

/* In a few words that suit both a player's screen and the relay's log. */
const char *wire_refusal_text(int refusal);
