/* The one check of a log: gravity is there, and gyro and accelerometer tell the same story. It
 * decides only whether the log is refused, and changes no result. */
#pragma once

#include "tools/fuse/samples.h"

/* Whether the accelerometer's readings are of gravity's order at all. It needs no times, and looks
 * at bad rows too, since a wrong unit is what makes them bad. */
bool physics_check_size(const char *path, const Table *table, Problem *problem);

bool physics_check_motion(const Recording *recording, Problem *problem);
