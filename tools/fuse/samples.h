/* A log's rows as samples in time: which are skipped, and how long each step is. */
#pragma once

#include "tools/table/motion_log.h"

typedef enum {
    SAMPLE_SKIPPED,
    SAMPLE_FIRST, /* Of the log, or after a gap too long to bridge */
    SAMPLE_NEXT,
} SampleKind;

typedef struct {
    Motion motion;
    float step_s; /* Since the last one that was not skipped */
    int line;
    SampleKind kind;
} Sample;

typedef struct {
    const char *path;
    double rate_hz;     /* As the user gives it, or 0 */
    bool has_time_unit; /* The time column is in seconds already. */

    Sample *samples; /* One for each row. The caller frees them, after a problem too. */
    size_t count;
    bool timed; /* The steps are from the time column. */
} Recording;

/* Fills in the second half. Tells standard error of skipped rows and gaps. */
bool recording_from_table(Recording *recording, const Table *table, Problem *problem);
