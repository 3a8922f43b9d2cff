#include "panel/history.h"

#include "base/opaque.h"

enum { UNKNOWN_ROW = ROW_END << 16 | RUN_UNKNOWN };
enum { PAIRS_AT_ONCE = 40 };

void history_start(History *history)
{
    for (int row = 0; row < PANEL_HEIGHT; row++) {
        history->runs[row] = UNKNOWN_ROW;
        history->row_runs[row] = 1;
    }
    history->tail = 0;
    history->head = history->used = PANEL_HEIGHT;
    history->rows_forgotten = 0;
}

/* Storing the halves apart saves joining them. */
typedef uint16_t __attribute__((may_alias)) RunHalf;

static inline RunHalf *end_run(RunHalf *run, uint32_t color, RowPlace end)
{
    run[0] = (uint16_t)color;
    run[1] = (uint16_t)end;
    return run + 2;
}

/* Two instructions for each pair of pixels inside a run. */
static int find_runs(const PixelPair *pixels, ColorRun *runs)
{
    RunHalf *run = (RunHalf *)runs;
    uint32_t twice = 0x10001;
    OPAQUE(twice);
    uint32_t color = pixels[0] & 0xFFFF, both = color * twice;
    for (RowPlace x = 0; x < ROW_END; x += 2 * PLACES_A_PIXEL * PAIRS_AT_ONCE) {
#pragma GCC unroll 40
        for (uint32_t i = 0; i < PAIRS_AT_ONCE; i++) {
            uint32_t pair = pixels[i];
            if (__builtin_expect(pair == both, 1))
                continue;
            uint32_t left = pair & 0xFFFF;
            if (left != color)
                run = end_run(run, color, x + 2 * i * PLACES_A_PIXEL);
            color = pair >> 16;
            both = pair;
            if (left != color) {
                run = end_run(run, left, x + (2 * i + 1) * PLACES_A_PIXEL);
                both = color * twice;
            }
        }
        pixels += PAIRS_AT_ONCE;
    }
    return (int)((ColorRun *)end_run(run, color, ROW_END) - runs);
}

Comparison history_compare_row(History *history, const PixelPair *pixels, int *run_count)
{
    ColorRun *now = &history->runs[history->head];
    *run_count = find_runs(pixels, now);
    return (Comparison){&history->runs[history->tail], now};
}

static int ring_step(int place, int runs)
{
    return place + runs < HISTORY_RUNS ? place + runs : place + runs - HISTORY_RUNS;
}

void history_keep_row(History *history, int row, int run_count)
{
    history->tail = ring_step(history->tail, history->row_runs[row]);
    history->used -= history->row_runs[row];
    if (history->used + run_count > HISTORY_RUNS - PANEL_WIDTH) { /* The next row needs room. */
        history->runs[history->head] = UNKNOWN_ROW;
        history->rows_forgotten++;
        run_count = 1;
    }
    history->head = ring_step(history->head, run_count);
    history->used += run_count;
    history->row_runs[row] = (uint16_t)run_count;
}
