/* After a stall in Wi-Fi or the broker, old messages arrive in a burst. A board that says when it
 * took each sample lets the relay tell how old they are. */
#pragma once

#include <stdint.h>

/* Starts as all zeroes. */
typedef struct {
    uint32_t board_ms, late_ms; /* Of the last message */
    uint64_t arrival_ms;
    uint64_t resumed_ms; /* When the last stall ended */
} Backlog;

/* How long this message was held up. Only the half second after a stall can be late, so a board
 * whose clock drifts, jumps or restarts is never locked out. */
uint32_t backlog_late_ms(Backlog *backlog, uint32_t board_ms, uint64_t now_ms);
