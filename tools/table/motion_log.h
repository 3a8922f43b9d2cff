/* Logs of a gyro and an accelerometer: columns gx, gy, gz in rad/s and ax, ay, az in m/s2, unless
 * their names give another unit. */
#pragma once

#include "host/options.h"
#include "tilt/motion.h"
#include "tools/table/table.h"

enum { MOTION_COLUMNS = 6 };

bool motion_log_read(const char *path, Table *log, Problem *problem);

static inline Motion motion_log_row(const Table *log, size_t row)
{
    const float *v = &log->values[row * MOTION_COLUMNS];
    return (Motion){{v[0], v[1], v[2]}, {v[3], v[4], v[5]}};
}

static inline Option motion_log_rate_option(double *rate_hz, bool required)
{
    return (Option){"--rate", "HZ",          "Rows a second in the log", .number = rate_hz,
                    .min = 1, .max = 100000, .required = required};
}
