/* Chooses rectangles that cover a band's changes, weighing the cost of each further window
 * against that of sending pixels that have not changed. */
#pragma once

#include "panel/history.h"

enum {
    BAND_ROWS = 24,
    CELL_WIDTH = 4, /* Pixels. Rectangles start and end on whole cells. */
    BAND_CELLS = PANEL_WIDTH / CELL_WIDTH,
    BLOCK_CELLS = 5, /* No two rectangles share a block, which keeps the search short. */
    COVER_MAX_PATCHES = BAND_CELLS / BLOCK_CELLS,
};

/* What a further window costs, in cells of 1.6 us. Its four polled transfers take 38, but it also
 * breaks up a transfer that could have run beside the CPU. A PASET of its own costs more. */
enum { WINDOW_CELLS = 56, PASET_CELLS = 24 };

/* In cells and in rows of the band. `right` and `bottom` lie just outside. */
typedef struct {
    uint8_t left, right, top, bottom;
} Patch;

typedef struct {
    /* A bit for each row that has changed in this cell but not in the one before, or the reverse */
    uint32_t edges[BAND_CELLS + 1];
} Cover;

void cover_mark_row(Cover *cover, int band_row, Comparison comparison);

/* How many blocks have a change in them so far. */
int cover_blocks_marked(const Cover *cover);

/* Returns how many patches there are, and clears the marks. */
int cover_choose(Cover *cover, Patch patches[COVER_MAX_PATCHES]);

static inline int patch_cells(Patch patch)
{
    return (patch.right - patch.left) * (patch.bottom - patch.top);
}
