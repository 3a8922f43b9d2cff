#include "sim/panel_model.h"

#include <string.h>

#include "base/maths.h"

enum { RECORD_SLEEP = 's', RECORD_END_FRAME = 'f' };

/* The console's budget for a frame, between its cores. Painting grows with the picture's width. */
enum { GAME_INSTRUCTIONS = 500000, BAND_INSTRUCTIONS_A_COLUMN = 250 };

static void require(PanelModel *model, bool rule, const char *otherwise)
{
    if (!rule && !model->chip.error)
        model->chip.error = otherwise;
}

/* The panel code asserts that words are little-endian. */
static void record(const PanelModel *model, int kind, const void *bytes, uint32_t length)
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

static void take_two_lines(PanelModel *model, uint32_t pairs)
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
    panel_chip_write(&model->chip, seen_dc || model->faults & FAULT_DC_STUCK, byte);
}

static void begin_frame(PanelModel *model)
{
    if (model->frame_begun)
        return;
    model->frame_begun = true;
    model->bands_painted = 0;
    memset(model->chip.written, 0, (size_t)model->chip.width * (size_t)model->chip.height);
    model->chip.last_row = 0;
    timeline_game_compute(&model->timeline, GAME_INSTRUCTIONS);
    timeline_await_painter(&model->timeline);
    timeline_start_painter(&model->timeline);
}

static void paint_down_to(PanelModel *model, int row)
{
    for (; model->bands_painted * PANEL_BAND_ROWS <= row; model->bands_painted++)
        timeline_compute(&model->timeline,
                         BAND_INSTRUCTIONS_A_COLUMN * (uint32_t)model->chip.width);
}

static void hold(PanelModel *model, const uint8_t *bytes, size_t length)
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
    PanelModel *model = driver;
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
            panel_chip_write(&model->chip, kind != BUS_COMMAND, bytes[i]);

    /* The row that the panel has reached tells how far the painting must have got. */
    if (kind != BUS_COMMAND && length > 4)
        paint_down_to(model, model->chip.last_row);
    timeline_send(&model->timeline, kind, length);
}

static void reclaim(void *driver)
{
    PanelModel *model = driver;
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
    PanelModel *model = driver;
    require(model, model->queued == 0, "a wait began while transfers were queued");
    record(model, RECORD_SLEEP, &microseconds, sizeof microseconds);
    panel_chip_wait(&model->chip, microseconds);
    timeline_sleep(&model->timeline, microseconds);
}

static void end_frame(void *driver)
{
    PanelModel *model = driver;
    record(model, RECORD_END_FRAME, "", 0);
    begin_frame(model);
    paint_down_to(model, model->chip.height - 1);
    timeline_end_frame(&model->timeline);
    model->frame_begun = false;
}

PanelBus panel_model_start(PanelModel *model, PanelController controller, FILE *dump)
{
    memset(model, 0, sizeof *model);
    model->dump = dump;
    panel_chip_power_on(&model->chip, controller);
    return (PanelBus){send, reclaim, sleep_for, end_frame, model};
}

void panel_model_read(PanelModel *model, uint8_t command, uint8_t *answer, size_t length)
{
    require(model, model->queued == 0, "a read came while transfers were queued");
    panel_chip_write(&model->chip, false, command);
    for (size_t i = 0; i < length; i++)
        answer[i] = panel_chip_read(&model->chip);
    if (model->faults & (FAULT_MISO_LOW | FAULT_MISO_HIGH))
        memset(answer, model->faults & FAULT_MISO_HIGH ? 0xFF : 0, length);
}
