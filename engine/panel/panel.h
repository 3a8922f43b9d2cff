/* Shows draw lists on an SPI panel, exactly, sending only what has changed.
 *
 * A frame is painted band by band. Each row is compared with a run-length copy of what the panel
 * shows, and the changes go to one of two bus paths, while DMA sends the bands before. */
#pragma once

#include <stdbool.h>

#include "gfx/list.h"
#include "panel/bus.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    PANEL_WIDTH = 320, /* Of the usual module */
    PANEL_HEIGHT = 240,
    PANEL_MAX_WIDTH = 480,
    PANEL_MAX_HEIGHT = 320,
    PANEL_MAX_PIXELS = PANEL_MAX_WIDTH * PANEL_MAX_HEIGHT,
    PANEL_MAX_BYTES = 125000,
    PANEL_BAND_ROWS = 24,
};

typedef enum {
    PANEL_ILI9341,     /* 320x240 */
    PANEL_ST7789,      /* 320x240 */
    PANEL_ST7796,      /* 480x320 */
    PANEL_ILI9341_ALT, /* With the lower drive voltages that some copies of the chip need */
    PANEL_CONTROLLER_COUNT,
} PanelController;

/* In small letters, as "st7789". */
extern const char *const panel_controller_names[PANEL_CONTROLLER_COUNT];

typedef enum {
    PANEL_TWO_LINES, /* D/C is the bus's second data line; every transfer is BUS_TWO_LINES */
    PANEL_CLASSIC,   /* D/C is an ordinary pin; no transfer is BUS_TWO_LINES */
    PANEL_PATH_COUNT,
} PanelPath;

/* Pixels of the controller's memory, lying on its long side. */
typedef struct {
    int width, height; /* The width is a multiple of four */
    int left, top;
} PanelArea;

/* All zeros suits the usual ILI9341 module. */
typedef struct {
    PanelPath path;
    bool upside_down;
    bool rgb_order; /* Set this if red and blue are swapped */
    bool inverted;  /* Set this if the picture is a negative */
    bool mirrored;  /* Set this if left and right are swapped */
    PanelController controller;
    PanelArea area; /* The part that a smaller glass shows, before any turn; zeros for all of it */
} PanelOptions;

/* It holds the DMA buffers, so it must lie in memory that DMA can read. This has room for any
 * picture. Where RAM is short, allocate only panel_size bytes for it. */
typedef struct {
    void *memory[PANEL_MAX_BYTES / sizeof(void *)];
} Panel;

/* The picture's size and place, as turned and mirrored. All zeros if the controller has no such
 * area. */
PanelArea panel_area(PanelOptions options);

/* About 76,000 at 320x240. */
size_t panel_size(PanelOptions options);

/* Resets the panel by command, wakes it and sets it up, which takes a quarter of a second. It
 * shows noise until the first frame, so light it after that. To start again, on the same bus or
 * another, call panel_finish first. False, with nothing done, if the options give no area. */
bool panel_start(Panel *panel, PanelBus bus, PanelOptions options);

/* The list has the area's size and covers every pixel. It is free again on return, when the last
 * few transfers may still be under way. */
void panel_show(Panel *panel, const DrawList *list);

/* Waits until the driver holds nothing more. */
void panel_finish(Panel *panel);

/* How many rows have been too detailed to remember since the start, and so were sent whole. */
uint32_t panel_rows_resent(const Panel *panel);

#ifdef __cplusplus
}
#endif
