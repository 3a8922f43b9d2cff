#include "panel/classic.h"

#include "base/maths.h"
#include "panel/controller.h"

enum { CELL_PAIRS = CELL_WIDTH / 2 };
enum { UNALIGNED_BYTES = 4 }; /* The most that the driver takes from any address */

void panel_classic_start(Classic *classic, PanelArea area)
{
    int cells = area.width / CELL_WIDTH;
    *classic = (Classic){area, .dirty.cells = cells, .right = cells, .next_row = -1};
}

void panel_classic_command(DmaQueue *dma, uint8_t command, const uint8_t *parameters, int count)
{
    panel_dma_poll(dma, BUS_COMMAND, &command, 1);
    for (int i = 0; i < count; i += UNALIGNED_BYTES)
        panel_dma_poll(dma, BUS_DATA, parameters + i, (size_t)min_int(count - i, UNALIGNED_BYTES));
}

static void set_range(DmaQueue *dma, uint8_t command, int first, int last)
{
    AddressBytes range = address_bytes(first, last);
    panel_classic_command(dma, command, range.bytes, COUNT_OF(range.bytes));
}

/* Gives only the commands that the window's present place makes necessary. */
static void move_window(Classic *classic, DmaQueue *dma, int left, int right, int top)
{
    PanelArea area = classic->area;
    bool same_columns = left == classic->left && right == classic->right;
    if (same_columns && top == classic->next_row)
        return;
    if (!same_columns)
        set_range(dma, DCS_CASET, area.left + left * CELL_WIDTH,
                  area.left + right * CELL_WIDTH - 1);
    if (top != classic->top)
        set_range(dma, DCS_PASET, area.top + top, area.top + area.height - 1);
    panel_classic_command(dma, DCS_RAMWR, NULL, 0);
    classic->left = left;
    classic->right = right;
    classic->top = top;
}

static inline __attribute__((always_inline)) void copy_pairs(uint32_t **out, const PixelPair **from,
                                                             int count)
{
#pragma GCC unroll 16
    for (int i = 0; i < count; i++) {
        uint32_t pair = (*from)[i];
        OPAQUE(pair); /* Or this becomes a call to memcpy, which may go byte by byte. */
        (*out)[i] = pair;
    }
    *from += count;
    *out += count;
}

/* `pairs` is even. */
static __attribute__((noinline)) uint32_t *copy_rows(uint32_t *out, const PixelPair *from,
                                                     int row_pairs, int pairs, int rows)
{
    for (; rows > 0; rows--, from += row_pairs - pairs) {
        const PixelPair *end = from + pairs;
        if (pairs & 2)
            copy_pairs(&out, &from, 2);
        if (pairs & 4)
            copy_pairs(&out, &from, 4);
        if (pairs & 8)
            copy_pairs(&out, &from, 8);
        while (from != end)
            copy_pairs(&out, &from, 16);
    }
    return out;
}

static void send_rect(Classic *classic, DmaQueue *dma, const PixelPair *band, int band_top,
                      DirtyRect rect, bool queued)
{
    int pairs = (rect.right - rect.left) * CELL_PAIRS, row_pairs = classic->area.width / 2;
    for (int row = rect.top; row < rect.bottom;) {
        int rows = min_int(rect.bottom - row, dma->words / pairs);
        uint32_t *start = panel_dma_buffer(dma);
        uint32_t *end = copy_rows(start, band + row * row_pairs + rect.left * CELL_PAIRS, row_pairs,
                                  pairs, rows);
        move_window(classic, dma, rect.left, rect.right, band_top + row);
        if (queued)
            panel_dma_send(dma, BUS_QUEUED, end);
        else
            panel_dma_poll(dma, BUS_DATA, start, (size_t)(end - start) * sizeof *start);
        row += rows;
        classic->next_row = band_top + row;
    }
}

/* Only the last rectangle can travel while the CPU goes on, so the largest goes last. Before it
 * come those that start on its row, since they share a PASET. */
void panel_classic_send_band(Classic *classic, DmaQueue *dma, const PixelPair *band, int top)
{
    DirtyRect rects[MAX_DIRTY_RECTS];
    int count = panel_dirty_choose(&classic->dirty, rects);
    if (count == 0)
        return;
    int largest = 0;
    for (int i = 1; i < count; i++)
        if (rect_cells(rects[i]) > rect_cells(rects[largest]))
            largest = i;
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < count; i++)
            if (i != largest && (rects[i].top == rects[largest].top) == pass)
                send_rect(classic, dma, band, top, rects[i], false);
    send_rect(classic, dma, band, top, rects[largest], true);
}
