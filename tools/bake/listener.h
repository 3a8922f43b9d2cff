/* What the importer has to say while it works. */
#pragma once

#include <stdint.h>

#include "host/problem.h"

/* Either function may be NULL. */
typedef struct {
    /* One line: something that it chose, or could not use. */
    void (*note)(void *context, const char *text);
    /* Up to twice a second, once a model has taken one. `share` is of the step, from 0 to 1. */
    void (*progress)(void *context, const char *step, float share);
    void *context;
} ModelListener;

/* Prints both on standard error. */
extern const ModelListener model_stderr_listener;

/* The importer's own end of a listener. */
typedef struct {
    ModelListener listener;
    const char *path; /* The model's, which starts each note */
    uint64_t next_progress_ns;
} Report;

Report report_start(ModelListener listener, const char *path);
PRINTF_LIKE(2) void report_note(const Report *report, const char *format, ...);
void report_progress(Report *report, const char *step, size_t done, size_t total);
