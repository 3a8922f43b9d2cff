/* All of the console's RAM but its stack, and what it does each frame.
 *
 *     arcade_init(&console.arcade, &setup);
 *     panel_start(&console.panel, bus, options);
 *     sixty times a second:
 *         console_frame(&console, &controls);
 */
#pragma once

#include "arcade/arcade.h"
#include "panel/panel.h"

enum { CONSOLE_LIST_BYTES = 40000 };

/* It must lie in memory that DMA can read. */
typedef struct {
    Arcade arcade;
    Panel panel;
    DrawList list; /* The last frame */
    void *list_memory[CONSOLE_LIST_BYTES / sizeof(void *)];
} Console;

/* One tick, drawn and sent. */
void console_frame(Console *console, const Controls *controls);

/* Empties the list, for a picture that is not the arcade's: draw on it, then call panel_show. */
DrawList *console_begin_picture(Console *console);
