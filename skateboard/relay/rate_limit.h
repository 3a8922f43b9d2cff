/* Lets a burst of events through at once, and then one in each period. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t period_ms, burst;
} Rate;

/* Starts as all zeroes. */
typedef struct {
    uint64_t busy_until_ms; /* When those let through would be over, at one a period */
} RateLimit;

static inline bool rate_limit_allows(RateLimit *limit, Rate rate, uint64_t now_ms)
{
    if (limit->busy_until_ms < now_ms)
        limit->busy_until_ms = now_ms;
    if (limit->busy_until_ms - now_ms > (uint64_t)(rate.burst - 1) * rate.period_ms)
        return false;
    limit->busy_until_ms += rate.period_ms;
    return true;
}
