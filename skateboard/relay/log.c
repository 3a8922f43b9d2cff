#include "relay/log.h"

#include <stdarg.h>

#include "link/loop.h"

static const Rate lines = {.period_ms = 10000, .burst = 10};
static const char *program = "camber-relay";

void log_set_program(const char *name)
{
    program = name;
}

void log_line(LogLimit *limit, const char *format, ...)
{
    if (limit && !rate_limit_allows(&limit->rate, lines, clock_ms())) {
        limit->left_out++;
        return;
    }
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (limit && limit->left_out > 0) {
        print_line(stderr, "%s: %s (and %u more)", program, line, limit->left_out);
        limit->left_out = 0;
    } else {
        print_line(stderr, "%s: %s", program, line);
    }
}
