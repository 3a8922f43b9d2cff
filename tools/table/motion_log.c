#include "tools/table/motion_log.h"

#include <math.h>

#include "tilt/fusion.h"

static const Unit gyro_units[] = {
    {"rads", 1},     {"radsec", 1},    {"radps", 1},       {"rads1", 1},
    {"dps", DEGREE}, {"degs", DEGREE}, {"degsec", DEGREE}, {0}};
static const Unit accel_units[] = {{"ms2", 1},
                                   {"ms", 1},
                                   {"mss", 1},
                                   {"mps2", 1},
                                   {"g", STANDARD_GRAVITY},
                                   {"mg", STANDARD_GRAVITY / 1000},
                                   {0}};
static const Unit time_units[] = {{"s", 1},     {"sec", 1},   {"ms", 1e-3},
                                  {"us", 1e-6}, {"ns", 1e-9}, {0}};

/* Physics Toolbox writes gF, in g, beside an `a` that lacks gravity. EuRoC writes w_RS_S. */
#define GYRO(x) "g" x, "gyr" x, "gyro" x, "gyroscope" x, "w" x, "wRSS" x
#define ACCEL(x) "gF" x, "a" x, "acc" x, "accel" x, "acceleration" x, "accelerometer" x, "aRSS" x
#define IN_RAD_S gyro_units, "rad/s", .limit = TILT_MAX_GYRO
#define IN_M_S2 accel_units, "m/s2", TILT_MAX_ACCEL, .first_name_factor = STANDARD_GRAVITY
#define TIME "time", "timestamp", "ts", "t", "seconds", "millis", "micros", "ms"

const Column motion_log_columns[] = {
    {"gx", {GYRO("x")}, IN_RAD_S},
    {"gy", {GYRO("y")}, IN_RAD_S},
    {"gz", {GYRO("z")}, IN_RAD_S},
    {"ax", {ACCEL("x")}, IN_M_S2},
    {"ay", {ACCEL("y")}, IN_M_S2},
    {"az", {ACCEL("z")}, IN_M_S2},
    {"time", {TIME}, time_units, "s", INFINITY, .optional = true},
};
