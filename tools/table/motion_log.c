#include "tools/table/motion_log.h"

#include "tilt/fusion.h"

static const Unit gyro_units[] = {
    {"rads", 1},     {"radsec", 1},    {"radps", 1},       {"rads1", 1},
    {"dps", DEGREE}, {"degs", DEGREE}, {"degsec", DEGREE}, {0}};
static const Unit accel_units[] = {
    {"ms2", 1}, {"ms", 1}, {"mss", 1}, {"mps2", 1}, {"g", STANDARD_GRAVITY}, {0}};

#define GYRO(axis)                                                                                 \
    {                                                                                              \
        {"g" axis, "gyr" axis, "gyro" axis, "gyroscope" axis}, gyro_units,                         \
            "rad/s (for degrees, name the column g" axis "_dps)", .limit = TILT_MAX_GYRO           \
    }
#define ACCEL(axis)                                                                                \
    {                                                                                              \
        {"a" axis, "acc" axis, "accel" axis, "acceleration" axis, "accelerometer" axis},           \
            accel_units, "m/s2", .limit = TILT_MAX_ACCEL                                           \
    }

bool motion_log_read(const char *path, Table *log, Problem *problem)
{
    static const Column columns[MOTION_COLUMNS] = {GYRO("x"),  GYRO("y"),  GYRO("z"),
                                                   ACCEL("x"), ACCEL("y"), ACCEL("z")};
    return table_read(path, columns, MOTION_COLUMNS, log, problem);
}
