#include "relay/log.h"

#include <stdarg.h>

#include "link/loop.h"

enum { LINE_COST_MS = 10000, BURST_LINES = 10 };

static bool may_log(LogLimit *limit)
{
    uint64_t now_ms = clock_ms();
    if (limit->busy_until_ms < now_ms)
        limit->busy_until_ms = now_ms;
    if (limit->busy_until_ms - now_ms > (BURST_LINES - 1) * LINE_COST_MS) {
        limit->left_out++;
        return false;
    }
    limit->busy_until_ms += LINE_COST_MS;
    return true;
}

void log_line(LogLimit *limit, const char *format, ...)
{
    if (limit && !may_log(limit))
        return;
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (limit && limit->left_out > 0) {
        print_line(stderr, "camber-relay: %s (and %u more)", line, limit->left_out);
        limit->left_out = 0;
    } else {
        print_line(stderr, "camber-relay: %s", line);
    }
}
