#include "relay/backlog.h"

#include <stdbool.h>

enum {
    STALL_MS = 100,
    CATCH_UP_MS = 500,
    DRIFT = 256, /* A board's clock may lose one part in this many. */
    LATE_MAX_MS = 3600000,
};

uint32_t backlog_late_ms(Backlog *backlog, uint32_t board_ms, uint64_t now_ms)
{
    int64_t gap_ms = (int64_t)(now_ms - backlog->arrival_ms);
    int64_t board_gap_ms = (int32_t)(board_ms - backlog->board_ms);
    bool has_stalled = gap_ms >= STALL_MS;
    bool is_clock_running = backlog->arrival_ms > 0 && board_gap_ms >= (has_stalled ? 1 : 0);
    if (has_stalled)
        backlog->resumed_ms = now_ms;

    int64_t drift_ms = has_stalled ? 1 + gap_ms / DRIFT : 0;
    int64_t late_ms = backlog->late_ms + gap_ms - drift_ms - board_gap_ms;
    if (!is_clock_running || late_ms < 0 || now_ms - backlog->resumed_ms > CATCH_UP_MS)
        late_ms = 0;
    backlog->board_ms = board_ms;
    backlog->arrival_ms = now_ms;
    backlog->late_ms = (uint32_t)(late_ms < LATE_MAX_MS ? late_ms : LATE_MAX_MS);
    return backlog->late_ms;
}
