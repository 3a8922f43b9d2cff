#include "link/wire.h"

#include <string.h>

enum { HEADER_SIZE = 3, MAGIC = 0x434D4252 /* "CMBR" */ };

static uint8_t *put(uint8_t *at, uint32_t value, int size)
{
    while (size-- > 0)
        *at++ = (uint8_t)(value >> 8 * size);
    return at;
}

static uint8_t *put_name(uint8_t *at, const BoardName *name)
{
    size_t length = strlen(name->text);
    *at++ = (uint8_t)length;
    memcpy(at, name->text, length);
    return at + length;
}

static uint8_t *put_body(uint8_t *at, const WireMessage *message)
{
    switch (message->type) {
    case WIRE_HELLO:
        return put(put(at, MAGIC, 4), message->version, 1);
    case WIRE_REFUSED:
        return put(at, message->refusal, 1);
    case WIRE_WATCH:
    case WIRE_LIST:
        return put_name(at, &message->board);
    case WIRE_PING:
        break;
    case WIRE_STATUS:
        at = put(at, message->status.time_ms, 4);
        at = put(at, message->status.has_broker, 1);
        at = put(at, message->status.games, 4);
        at = put(at, message->status.accepted, 4);
        at = put(at, message->status.dropped, 4);
        return put(at, message->status.board_dropped, 4);
    case WIRE_BOARDS:
        at = put(at, message->page.more, 1);
        for (int i = 0; i < message->page.count; i++)
            at = put_name(at, &message->page.names[i]);
        break;
    case WIRE_SAMPLE:
        at = put(at, message->sample.time_ms, 4);
        at = put(at, message->sample.sequence, 4);
        at = put(at, (uint32_t)message->sample.rotation, 4);
        return put(at, (uint32_t)message->sample.pitch, 4);
    }
    return at;
}

size_t wire_encode(const WireMessage *message, uint8_t frame[WIRE_FRAME_MAX])
{
    size_t length = (size_t)(put_body(frame + HEADER_SIZE, message) - frame);
    put(put(frame, message->type, 1), (uint32_t)(length - HEADER_SIZE), 2);
    return length;
}

/* A body being read. A field that is cut short or out of range sets `bad`. */
typedef struct {
    const uint8_t *at, *end;
    bool bad;
} WireBody;

static uint32_t take(WireBody *body, int size)
{
    uint32_t value = 0;
    body->bad |= body->end - body->at < size;
    while (!body->bad && size-- > 0)
        value = value << 8 | *body->at++;
    return value;
}

static bool take_flag(WireBody *body)
{
    uint32_t value = take(body, 1);
    body->bad |= value > 1;
    return value == 1;
}

static int32_t take_angle(WireBody *body)
{
    int32_t angle = (int32_t)take(body, 4);
    body->bad |= angle < -180 * WIRE_DEGREE || angle > 180 * WIRE_DEGREE;
    return angle;
}

static BoardName take_name(WireBody *body)
{
    BoardName name = {0};
    size_t length = take(body, 1);
    if (length > (size_t)(body->end - body->at) ||
        (length > 0 && !board_name_parse((const char *)body->at, length, &name)))
        body->bad = true;
    else
        body->at += length;
    return name;
}

static void take_page(WireBody *body, WirePage *page)
{
    page->more = take_flag(body);
    page->count = 0;
    while (!body->bad && body->at < body->end && page->count < WIRE_PAGE_MAX) {
        BoardName name = take_name(body);
        body->bad |= !name.text[0];
        page->names[page->count++] = name;
    }
    body->bad |= page->more && page->count == 0;
}

static bool take_body(WireBody *body, WireMessage *message)
{
    switch (message->type) {
    case WIRE_HELLO:
        if (take(body, 4) != MAGIC)
            return false;
        message->version = (uint8_t)take(body, 1);
        if (message->version != WIRE_VERSION)
            body->at = body->end; /* Another version may have more to say. */
        break;
    case WIRE_REFUSED:
        message->refusal = (uint8_t)take(body, 1);
        break;
    case WIRE_WATCH:
    case WIRE_LIST:
        message->board = take_name(body);
        break;
    case WIRE_PING:
        break;
    case WIRE_STATUS:
        message->status.time_ms = take(body, 4);
        message->status.has_broker = take_flag(body);
        message->status.games = take(body, 4);
        message->status.accepted = take(body, 4);
        message->status.dropped = take(body, 4);
        message->status.board_dropped = take(body, 4);
        break;
    case WIRE_BOARDS:
        take_page(body, &message->page);
        break;
    case WIRE_SAMPLE:
        message->sample.time_ms = take(body, 4);
        message->sample.sequence = take(body, 4);
        message->sample.rotation = take_angle(body);
        message->sample.pitch = take_angle(body);
        break;
    }
    return !body->bad && body->at == body->end;
}

/* Tops the frame up to `length` bytes, and tells whether it has them. */
static bool fill(WireReader *reader, size_t length, const uint8_t **bytes, const uint8_t *end)
{
    while (reader->length < length && *bytes < end)
        reader->frame[reader->length++] = *(*bytes)++;
    return reader->length >= length;
}

WireResult wire_read(WireReader *reader, const uint8_t **bytes, const uint8_t *end,
                     WireMessage *message)
{
    const uint8_t *frame = reader->frame;
    if (!fill(reader, HEADER_SIZE, bytes, end))
        return WIRE_INCOMPLETE;
    size_t length = HEADER_SIZE + (size_t)(frame[1] << 8 | frame[2]);
    if (frame[0] < WIRE_HELLO || frame[0] > WIRE_SAMPLE || length > WIRE_FRAME_MAX)
        return WIRE_MALFORMED;
    if (!fill(reader, length, bytes, end))
        return WIRE_INCOMPLETE;
    message->type = frame[0];
    if (!take_body(&(WireBody){frame + HEADER_SIZE, frame + length, false}, message))
        return WIRE_MALFORMED;
    reader->length = 0;
    return WIRE_COMPLETE;
}

const char *wire_refusal_text(int refusal)
{
    switch (refusal) {
    case REFUSED_MALFORMED:
        return "not Camber's protocol";
    case REFUSED_VERSION:
        return "the relay is of another version";
    case REFUSED_SECRET_NEEDED:
        return "the relay needs its secret";
    case REFUSED_SECRET_UNUSED:
        return "the relay uses no secret";
    case REFUSED_FULL:
        return "the relay is full";
    case REFUSED_TIMEOUT:
        return "silent for too long";
    default:
        return "refused by the relay";
    }
}
