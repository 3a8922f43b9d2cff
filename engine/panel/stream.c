#include "panel/stream.h"

#include "base/opaque.h"

/* A byte for the panel takes two in the buffer, so a pixel takes one word. */
#define SPREAD_NIBBLE(n) (((n)&1U) | ((n)&2U) << 1 | ((n)&4U) << 2 | ((n)&8U) << 3)
#define COMMAND(byte) (SPREAD_NIBBLE((byte) >> 4) | SPREAD_NIBBLE(byte) << 8)
#define DATA(byte) (COMMAND(byte) | 0xAAAAU)
#define SECOND_DATA(byte) (DATA(byte) << 16)

/* CASET with its start alone, then RAMWR. */
#define JUMP_HEAD(x) (COMMAND(ILI9341_CASET) | SECOND_DATA((x) >> 8))
#define JUMP_TAIL(x) (DATA(x) | COMMAND(ILI9341_RAMWR) << 16)

#define EACH_4(f, n) f(n), f((n) + 1), f((n) + 2), f((n) + 3)
#define EACH_16(f, n) EACH_4(f, n), EACH_4(f, (n) + 4), EACH_4(f, (n) + 8), EACH_4(f, (n) + 12)
#define EACH_64(f, n)                                                                              \
    EACH_16(f, n), EACH_16(f, (n) + 16), EACH_16(f, (n) + 32), EACH_16(f, (n) + 48)
#define EACH_256(f) EACH_64(f, 0), EACH_64(f, 64), EACH_64(f, 128), EACH_64(f, 192)

static const uint32_t bytes[2][256] = {{EACH_256(DATA)}, {EACH_256(SECOND_DATA)}};
static const uint32_t jumps[2][PANEL_WIDTH] = {{EACH_256(JUMP_HEAD), EACH_64(JUMP_HEAD, 256)},
                                               {EACH_256(JUMP_TAIL), EACH_64(JUMP_TAIL, 256)}};

enum {
    JUMP_WORDS = 2,
    FILL_WORDS = 4, /* Pixels are written up to this many at a time, the last few to no purpose */
    ROW_WORDS = 2 * JUMP_WORDS + PANEL_WIDTH + FILL_WORDS,
};

void stream_start(Stream *stream)
{
    *stream = (Stream){0};
}

void stream_command(Outbox *outbox, uint8_t command, const uint8_t *parameters, int count)
{
    uint32_t *out = outbox_buffer(outbox);
    uint32_t first = COMMAND(command);
    int i = 0;
    /* A NOP makes up a whole word. It goes first, since a wait may have to follow the command. */
    if (count % 2 == 0)
        *out++ = COMMAND(ILI9341_NOP) | first << 16;
    else
        *out++ = first | bytes[1][parameters[i++]];
    for (; i < count; i += 2)
        *out++ = bytes[0][parameters[i]] | bytes[1][parameters[i + 1]];
    outbox_queue(outbox, BUS_TWO_LINES, out);
}

typedef struct {
    uint32_t *out;
    RowPlace x; /* Where the panel will put the next pixel */
    const Rgb565 *pixels;
    const uint8_t *bytes, *jumps; /* The tables, indexed by the byte, which saves scaling */
} Writer;

static inline uint32_t word_at(const uint8_t *address)
{
    return *(const uint32_t *)address;
}

/* Of the colour in the low half. */
static inline uint32_t pixel_word(const Writer *writer, uint32_t color)
{
    return word_at(writer->bytes + (color >> 6 & 0x3FC)) |
           word_at(writer->bytes + (color << 2 & 0x3FC) + sizeof bytes[0]);
}

static inline __attribute__((always_inline)) void write_change(void *taker, RowPlace start,
                                                               RowPlace end, ColorRun run)
{
    Writer *writer = taker;
    uint32_t *out = writer->out;
    RowPlace gap = start - writer->x;
    if (__builtin_expect(gap > PLACES_A_PIXEL, 1)) {
        out[0] = word_at(writer->jumps + start);
        out[1] = word_at(writer->jumps + start + sizeof jumps[0]);
        out += JUMP_WORDS;
    } else if (gap) { /* One pixel is cheaper than a jump, so no row costs more than all of it. */
        *out++ = pixel_word(writer, writer->pixels[writer->x / PLACES_A_PIXEL]);
    }
    uint32_t word = pixel_word(writer, run);
    writer->x = end;
    writer->out = (uint32_t *)((uint8_t *)out + (end - start));
    out[0] = out[1] = word;
    for (out += 2; out < writer->out; out += FILL_WORDS)
        out[0] = out[1] = out[2] = out[3] = word;
}

void stream_row(Stream *stream, Outbox *outbox, int row, Comparison comparison,
                const Rgb565 *pixels)
{
    if (!stream->next) {
        stream->next = outbox_buffer(outbox);
        stream->end = stream->next + OUTBOX_WORDS;
    }
    /* PASET with its start alone. The RAMWR after it only makes up the word. */
    uint32_t *start = stream->next;
    start[0] = COMMAND(ILI9341_PASET) | SECOND_DATA(0);
    start[1] = jumps[1][row];
    Writer writer = {start + JUMP_WORDS, 2 * ROW_END, pixels, (const uint8_t *)bytes,
                     (const uint8_t *)jumps};
    OPAQUE(writer.bytes);
    OPAQUE(writer.jumps);
    comparison_walk(comparison, write_change, &writer);
    if (writer.out == start + JUMP_WORDS)
        return;
    stream->next = writer.out;
    if (stream->end - writer.out < ROW_WORDS)
        stream_flush(stream, outbox, 0);
}

void stream_flush(Stream *stream, Outbox *outbox, int least)
{
    if (stream->next && BUS_MAX_BYTES - (stream->end - stream->next) * 4 > least) {
        outbox_queue(outbox, BUS_TWO_LINES, stream->next);
        stream->next = stream->end = NULL;
    }
}
