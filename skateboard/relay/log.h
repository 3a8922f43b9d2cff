/* The relay's log, on standard error. */
#pragma once

#include <stdint.h>

#include "host/problem.h"

/* Keeps one kind of line from flooding the log. Starts as all zeroes. */
typedef struct {
    uint64_t busy_until_ms;
    unsigned left_out;
} LogLimit;

/* With a limit, ten lines pass at once and then one every ten seconds. Whatever the
 * arguments hold, it stays one line of plain text. */
PRINTF_LIKE(2) void log_line(LogLimit *limit, const char *format, ...);
