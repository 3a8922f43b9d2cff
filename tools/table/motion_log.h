/* Logs of a gyro and an accelerometer, in rad/s and m/s2, and perhaps of the time. */
#pragma once

#include "tilt/motion.h"
#include "tools/table/table.h"

enum { MOTION_GYRO = 0, MOTION_ACCEL = 3, MOTION_TIME = 6, MOTION_COLUMNS };

extern const Column motion_log_columns[MOTION_COLUMNS];

static inline Motion motion_log_row(const Table *log, size_t row)
{
    const double *v = log->rows[row].values;
    return (Motion){{(float)v[0], (float)v[1], (float)v[2]},
                    {(float)v[3], (float)v[4], (float)v[5]}};
}
