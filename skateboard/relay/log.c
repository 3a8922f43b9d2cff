#include "relay/log.h"

#include <stdarg.h>

#include "link/loop.h"

enum { LINE_COST_MS = 10000, BURST_LINES = 10 };

static bool may_log(LogRation *ration)
{
    uint64_t now_ms = clock_ms();
    if (ration->paid_until_ms < now_ms)
        ration->paid_until_ms = now_ms;
    if (ration->paid_until_ms - now_ms > (BURST_LINES - 1) * LINE_COST_MS) {
        ration->left_out++;
        return false;
    }
    ration->paid_until_ms += LINE_COST_MS;
    return true;
}

void log_line(LogRation *ration, const char *format, ...)
{
    if (ration && !may_log(ration))
        return;
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (ration && ration->left_out > 0) {
        print_line(stderr, "camber-relay: %s (and %u more)", line, ration->left_out);
        ration->left_out = 0;
    } else {
        print_line(stderr, "camber-relay: %s", line);
    }
}
