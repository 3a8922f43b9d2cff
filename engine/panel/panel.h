/* Shows draw lists on a 320x240 ILI9341, exactly, sending only what has changed.
 *
 * A frame is painted band by band. Each row is compared with a run-length copy of what the panel
 * shows, and the changes go to one of two bus paths, while DMA sends the bands before. */
#pragma once

#include "gfx/list.h"
#include "panel/classic.h"
#include "panel/stream.h"

typedef enum {
    PANEL_TWO_LINES, /* D/C is the bus's second data line; every transfer is BUS_TWO_LINES */
    PANEL_CLASSIC,   /* D/C is an ordinary pin; no transfer is BUS_TWO_LINES */
    PANEL_PATH_COUNT,
} PanelPath;

/* All zeros suits the usual module. */
typedef struct {
    PanelPath path;
    bool upside_down;
    bool rgb_order; /* Set this if red and blue are swapped */
    bool inverted;  /* Set this if the picture is a negative */
} PanelOptions;

/* It holds the DMA buffers, so it must lie in memory that DMA can read. */
typedef struct {
    PanelPath path;
    Stream stream;
    Classic classic;
    Outbox outbox;
    History history;
    PixelPair band[BAND_ROWS * PANEL_WIDTH / 2];
} Panel;

/* Resets the panel by command, wakes it and sets it up, which takes a quarter of a second. It
 * shows noise until the first frame, so light it after that. To start again, on the same bus or
 * another, call panel_finish first. */
void panel_start(Panel *panel, Bus bus, PanelOptions options);

/* The list is PANEL_WIDTH by PANEL_HEIGHT and covers every pixel. It is free again on return,
 * when the last few transfers may still be under way. */
void panel_show(Panel *panel, const DrawList *list);

/* Waits until the driver holds nothing more. */
void panel_finish(Panel *panel);
