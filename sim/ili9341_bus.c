#include "sim/ili9341_bus.h"

#include <string.h>

#include "base/maths.h"
#include "panel/classic.h"

enum { RECORD_SLEEP = 's', RECORD_END_FRAME = 'f' };
enum {
    BANDS = PANEL_HEIGHT / BAND_ROWS,
    RECORD_INSTRUCTIONS = 400000,
    BAND_INSTRUCTIONS = 900000 / BANDS
};

static void require(Ili9341Bus *model, bool rule, const char *otherwise)
{
    if (!rule && !model->chip.error)
        model->chip.error = otherwise;
}

/* engine/panel asserts that words are little-endian. */
static void record(const Ili9341Bus *model, int kind, const void *bytes, uint32_t length)
{
    if (!model->dump)
        return;
    fputc(kind, model->dump);
    fwrite(&length, sizeof length, 1, model->dump);
    fwrite(bytes, 1, length, model->dump);
}

static uint32_t hash_bytes(const uint8_t *bytes, size_t length)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < length; i++)
        hash = hash * 16777619U + bytes[i];
    return hash;
}

/* Bits 14, 12 ... 0 as a byte. */
static uint8_t even_bits(uint32_t bits)
{
    bits &= 0x5555;
    bits = (bits | bits >> 1) & 0x3333;
    bits = (bits | bits >> 2) & 0x0F0F;
    return (uint8_t)(bits | bits >> 4);
}

static void take_two_lines(Ili9341Bus *model, uint32_t pairs)
{
    uint8_t dc_line = even_bits(pairs >> 1);
    uint8_t byte = even_bits(pairs);
    require(model, dc_line == 0 || dc_line == 0xFF, "D/C changed within a byte");
    bool dc = (model->faults & FAULT_LINES_SWAPPED ? byte : dc_line) & 1;
    if (model->faults & FAULT_LINES_SWAPPED)
        byte = dc_line;
    if (model->faults & FAULT_NOISE && ++model->two_line_bytes % 500 == 0)
        byte ^= 0x10;
    bool seen_dc = model->faults & FAULT_DC_LATE ? model->last_dc : dc;
    model->last_dc = dc;
    ili9341_write(&model->chip, seen_dc || model->faults & FAULT_DC_STUCK, byte);
}

static void begin_frame(Ili9341Bus *model)
{
    if (model->frame_begun)
        return;
    model->frame_begun = true;
    model->bands_painted = 0;
    memset(model->chip.written, 0, sizeof model->chip.written);
    timeline_compute(&model->timeline, RECORD_INSTRUCTIONS);
}

static void paint_bands(Ili9341Bus *model, int bands)
{
    for (; model->bands_painted < min_int(bands, BANDS); model->bands_painted++)
        timeline_compute(&model->timeline, BAND_INSTRUCTIONS);
}

static void hold(Ili9341Bus *model, const uint8_t *bytes, size_t length)
{
    require(model, model->queued < BUS_QUEUE_DEPTH, "the driver's queue overflowed");
    if (model->queued < BUS_QUEUE_DEPTH) {
        model->queue[model->queued].bytes = bytes;
        model->queue[model->queued].length = length;
        model->queue[model->queued++].hash = hash_bytes(bytes, length);
    }
}

static void send(void *driver, BusTransfer kind, const void *buffer, size_t length)
{
    Ili9341Bus *model = driver;
    const uint8_t *bytes = buffer;
    bool polled = kind == BUS_COMMAND || kind == BUS_DATA;
    require(model, length > 0 && length <= BUS_MAX_BYTES, "a transfer was empty or too long");
    require(model, (polled && length <= 4) || ((uintptr_t)bytes | length) % 4 == 0,
            "a DMA buffer's address or length was no multiple of four");
    if (polled)
        require(model, model->queued == 0, "a polled transfer came while others were queued");
    else
        hold(model, bytes, length);
    record(model, (int)kind, bytes, (uint32_t)length);
    begin_frame(model);

    if (kind == BUS_TWO_LINES)
        for (size_t i = 0; i + 1 < length; i += 2)
            take_two_lines(model, (uint32_t)bytes[i] << 8 | bytes[i + 1]);
    else
        for (size_t i = 0; i < length; i++)
            ili9341_write(&model->chip, kind != BUS_COMMAND, bytes[i]);

    /* The row that the panel has reached tells how far the painting must have got. */
    if (kind != BUS_COMMAND && length > 4) {
        int first = kind == BUS_TWO_LINES ? 0 : CLASSIC_FIRST_ROW;
        paint_bands(model,
                    (model->chip.last_row + PANEL_HEIGHT - first) % PANEL_HEIGHT / BAND_ROWS + 1);
    }
    timeline_send(&model->timeline, kind, length);
}

static void reclaim(void *driver)
{
    Ili9341Bus *model = driver;
    require(model, model->queued > 0, "a transfer was awaited that was never queued");
    if (model->queued == 0)
        return;
    require(model,
            hash_bytes(model->queue[0].bytes, model->queue[0].length) == model->queue[0].hash,
            "a buffer changed while the driver held it");
    memmove(model->queue, model->queue + 1, (size_t)--model->queued * sizeof model->queue[0]);
    timeline_reclaim(&model->timeline);
}

static void sleep_for(void *driver, uint32_t microseconds)
{
    Ili9341Bus *model = driver;
    require(model, model->queued == 0, "a wait began while transfers were queued");
    record(model, RECORD_SLEEP, &microseconds, sizeof microseconds);
    ili9341_wait(&model->chip, microseconds);
    timeline_sleep(&model->timeline, microseconds);
}

static void end_frame(void *driver)
{
    Ili9341Bus *model = driver;
    record(model, RECORD_END_FRAME, "", 0);
    begin_frame(model);
    paint_bands(model, BANDS);
    timeline_end_frame(&model->timeline);
    model->frame_begun = false;
}

Bus ili9341_bus_start(Ili9341Bus *model, FILE *dump)
{
    memset(model, 0, sizeof *model);
    model->dump = dump;
    ili9341_power_on(&model->chip);
    return (Bus){send, reclaim, sleep_for, end_frame, model};
}

void ili9341_bus_read(Ili9341Bus *model, uint8_t command, uint8_t *answer, size_t length)
{
    require(model, model->queued == 0, "a read came while transfers were queued");
    ili9341_write(&model->chip, false, command);
    for (size_t i = 0; i < length; i++)
        answer[i] = ili9341_read(&model->chip);
    if (model->faults & (FAULT_MISO_LOW | FAULT_MISO_HIGH))
        memset(answer, model->faults & FAULT_MISO_HIGH ? 0xFF : 0, length);
}
