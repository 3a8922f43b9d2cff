/* What the parts of the reader share. */
#pragma once

#include "host/file.h"
#include "tools/bake/options.h"

typedef struct {
    const char *path; /* The model's */
    const ModelOptions *options;
    Report *report;
    Problem *problem;
} ModelReading;

/* As file_read() or text_read(), within the limit, and tells the outputs to spare the file. */
bool reading_bytes(const ModelReading *reading, const char *path, Contents *bytes,
                   Problem *problem);
bool reading_text(const ModelReading *reading, const char *path, Contents *text, Problem *problem);

/* A side file that cannot be read stops a bake, and then this returns false. A game goes on. */
bool reading_do_without(const ModelReading *reading, const Problem *missing);
