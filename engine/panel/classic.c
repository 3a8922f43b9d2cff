#include "panel/classic.h"

#include "base/maths.h"

enum { CELL_PAIRS = CELL_WIDTH / 2, ROW_PAIRS = PANEL_WIDTH / 2 };

void classic_start(Classic *classic)
{
    *classic = (Classic){.right = BAND_CELLS, .next_row = -1};
}

void classic_command(Outbox *outbox, uint8_t command, const uint8_t *parameters, int count)
{
    outbox_poll(outbox, BUS_COMMAND, &command, 1);
    if (count > 0)
        outbox_poll(outbox, BUS_DATA, parameters, (size_t)count);
}

static void set_range(Outbox *outbox, uint8_t command, int first, int last)
{
    uint8_t range[] = {(uint8_t)(first >> 8), (uint8_t)first, (uint8_t)(last >> 8), (uint8_t)last};
    classic_command(outbox, command, range, COUNT_OF(range));
}

/* Gives only the commands that the window's present place makes necessary. */
static void move_window(Classic *classic, Outbox *outbox, int left, int right, int top)
{
    bool same_columns = left == classic->left && right == classic->right;
    if (same_columns && top == classic->next_row)
        return;
    if (!same_columns)
        set_range(outbox, ILI9341_CASET, left * CELL_WIDTH, right * CELL_WIDTH - 1);
    if (top != classic->top)
        set_range(outbox, ILI9341_PASET, top, PANEL_HEIGHT - 1);
    classic_command(outbox, ILI9341_RAMWR, NULL, 0);
    classic->left = left;
    classic->right = right;
    classic->top = top;
}

typedef struct {
    uint32_t *out;
    const PixelPair *from;
    uint32_t pair, swapped; /* Most pairs are like the one before, and need no swapping again. */
} Copier;

/* The panel takes a pixel's high byte first. */
static inline __attribute__((always_inline)) void copy_pairs(Copier *copier, int count)
{
#pragma GCC unroll 8
    for (int i = 0; i < count; i++) {
        uint32_t pair = copier->from[i];
        if (__builtin_expect(pair != copier->pair, 0)) {
            copier->pair = pair;
            copier->swapped = (pair & 0x00FF00FF) << 8 | (pair >> 8 & 0x00FF00FF);
        }
        copier->out[i] = copier->swapped;
    }
    copier->from += count;
    copier->out += count;
}

/* `pairs` is even. */
static uint32_t *copy_rows(uint32_t *out, const PixelPair *from, int pairs, int rows)
{
    Copier copier = {0};
    copier.out = out;
    for (int row = 0; row < rows; row++) {
        copier.from = from + row * ROW_PAIRS;
        const PixelPair *end = copier.from + pairs;
        if (pairs & 2)
            copy_pairs(&copier, 2);
        if (pairs & 4)
            copy_pairs(&copier, 4);
        while (copier.from != end)
            copy_pairs(&copier, 8);
    }
    return copier.out;
}

static void send_patch(Classic *classic, Outbox *outbox, const PixelPair *band, int band_top,
                       Patch patch, bool queued)
{
    int pairs = (patch.right - patch.left) * CELL_PAIRS;
    for (int row = patch.top; row < patch.bottom;) {
        int rows = min_int(patch.bottom - row, OUTBOX_WORDS / pairs);
        uint32_t *start = outbox_buffer(outbox);
        uint32_t *end =
            copy_rows(start, band + row * ROW_PAIRS + patch.left * CELL_PAIRS, pairs, rows);
        move_window(classic, outbox, patch.left, patch.right, band_top + row);
        if (queued)
            outbox_queue(outbox, BUS_QUEUED, end);
        else
            outbox_poll(outbox, BUS_DATA, start, (size_t)(end - start) * sizeof *start);
        row += rows;
        classic->next_row = band_top + row;
    }
}

/* Bands that are sent whole follow each other with no command, so the frame's last two can both
 * wait in the queue while the next frame is recorded. That is worth some unchanged pixels. */
static bool is_in_tail(int row)
{
    return row < CLASSIC_FIRST_ROW && row >= CLASSIC_FIRST_ROW - 2 * BAND_ROWS;
}

static bool goes_whole(const Patch *patches, int count)
{
    int cost = 0;
    for (int i = 0; i < count; i++)
        cost += patch_cells(patches[i]) + WINDOW_CELLS;
    return cost > BAND_CELLS * BAND_ROWS * 2 / 3;
}

void classic_mark_row(Classic *classic, int row, Comparison comparison)
{
    int band_row = row % BAND_ROWS;
    if (classic->whole)
        return;
    cover_mark_row(&classic->cover, band_row, comparison);
    if (band_row % 4 == 3 && is_in_tail(row))
        classic->whole = cover_blocks_marked(&classic->cover) >= COVER_MAX_PATCHES * 3 / 4;
}

/* Only the last patch can travel while the CPU goes on, so the largest goes last. Before it come
 * those that start on its row, since they share a PASET. */
void classic_send_band(Classic *classic, Outbox *outbox, const PixelPair *band, int top)
{
    Patch patches[COVER_MAX_PATCHES];
    int count = cover_choose(&classic->cover, patches);
    if (count == 0)
        return;
    if (classic->whole || (is_in_tail(top) && goes_whole(patches, count))) {
        classic->whole = false;
        patches[0] = (Patch){0, BAND_CELLS, 0, BAND_ROWS};
        count = 1;
    }
    int largest = 0;
    for (int i = 1; i < count; i++)
        if (patch_cells(patches[i]) > patch_cells(patches[largest]))
            largest = i;
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < count; i++)
            if (i != largest && (patches[i].top == patches[largest].top) == pass)
                send_patch(classic, outbox, band, top, patches[i], false);
    send_patch(classic, outbox, band, top, patches[largest], true);
}
