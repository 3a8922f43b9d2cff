/* Columns of numbers from a CSV file, found by their names, as people and spreadsheets save them.
 *
 * Commas, semicolons, tabs, bars or spaces part the cells, and a decimal comma is understood.
 * Lines above the header, empty rows, "# comments" and columns that nobody asks for are skipped. */
#pragma once

#include <stddef.h>

#include "host/problem.h"

enum { TABLE_MAX_COLUMNS = 12, TABLE_MAX_BYTES = 1 << 30 };

/* Names and units are given in small letters and digits alone: "m/s^2" is "ms2". */
typedef struct {
    const char *name;
    float factor; /* To the column's own unit */
} Unit;

typedef struct {
    const char *names[6]; /* The first is the one in messages. */
    /* May follow a name, or stand in the row below it. NULL for none; else ends with {0}. */
    const Unit *units;
    const char *unit; /* The column's own, for messages */
    float limit;      /* Either way from zero */
    bool gaps;        /* "nan" is a value. */
    bool rising;      /* No value is less than the one above it. */
} Column;

/* The caller frees `values`, which holds row after row. */
typedef struct {
    float *values;
    size_t rows;
} Table;

/* A problem names the line and the column. After one there is nothing to free. */
bool table_read(const char *path, const Column *columns, int count, Table *table, Problem *problem);
