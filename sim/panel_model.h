/* The panel model behind a model of the ESP32-S3's SPI driver. It is handed the very buffers that
 * the firmware hands to the real driver, holds them to that driver's rules, and times them.
 *
 *     PanelModel *model = malloc(sizeof *model);
 *     panel_start(panel, panel_model_start(model, options.controller, NULL), options);
 *     panel_show(panel, &list);
 *     panel_chip_picture(&model->chip, pixels);
 */
#pragma once

#include <stdio.h>

#include "sim/panel_chip.h"
#include "sim/timeline.h"

/* What may be wrong with a real board. */
enum {
    FAULT_LINES_SWAPPED = 1 << 0, /* Two-line transfers put D/C and data on each other's pin */
    FAULT_DC_STUCK = 1 << 1,      /* D/C stays high in two-line transfers */
    FAULT_DC_LATE = 1 << 2,  /* In two-line transfers each byte gets the D/C of the one before */
    FAULT_NOISE = 1 << 3,    /* One bit in 500 bytes of a two-line transfer is wrong */
    FAULT_MISO_LOW = 1 << 4, /* Nothing drives MISO */
    FAULT_MISO_HIGH = 1 << 5,
};

typedef struct {
    /* chip.error also tells of a broken rule of the driver. After a frame, chip.written marks the
     * pixels that were sent in it. */
    PanelChip chip;
    /* With no instructions to count here, each frame is taken to need the console's whole budget.
     * The console benchmark counts them. */
    Timeline timeline;
    unsigned faults; /* For anyone to set */

    /* The rest is the model's own. */
    FILE *dump;
    struct {
        const uint8_t *bytes;
        size_t length;
        uint32_t hash;
    } queue[BUS_QUEUE_DEPTH];
    int queued, bands_painted;
    bool frame_begun, last_dc;
    uint32_t two_line_bytes;
} PanelModel;

/* Powers the panel on. Unless `dump` is NULL, each call is written to it as a kind byte, a 32-bit
 * little-endian length and that many bytes; its owner checks it for errors and closes it. */
PanelBus panel_model_start(PanelModel *model, PanelController controller, FILE *dump);

/* Gives a command and reads the answer over MISO, with chip select held low. */
void panel_model_read(PanelModel *model, uint8_t command, uint8_t *answer, size_t length);
