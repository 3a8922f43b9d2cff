/* The relay's log, on standard error. */
#pragma once

#include "host/problem.h"
#include "relay/rate_limit.h"

/* Keeps one kind of line from flooding the log. Starts as all zeroes. */
typedef struct {
    RateLimit rate;
    unsigned left_out;
} LogLimit;

/* What starts each line, if not camber-relay */
void log_set_program(const char *name);

/* With a limit, ten lines pass at once and then one every ten seconds. Whatever the
 * arguments hold, it stays one line of plain text. */
PRINTF_LIKE(2) void log_line(LogLimit *limit, const char *format, ...);
