/* The relay's log, on standard error. */
#pragma once

#include <stdint.h>

#include "host/problem.h"

/* Keeps one kind of line from flooding the log. Starts as all zeroes. */
typedef struct {
    uint64_t paid_until_ms;
    unsigned left_out;
} LogRation;

/* With a ration, ten lines pass at once and then one every ten seconds. Whatever the
 * arguments hold, it stays one line of plain text. */
PRINTF_LIKE(2) void log_line(LogRation *ration, const char *format, ...);
