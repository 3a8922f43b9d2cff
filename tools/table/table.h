/* Columns of numbers from a CSV file, found by their names, as people and spreadsheets save them.
 *
 * Commas, semicolons, tabs, bars or spaces part the cells, and a decimal comma is understood.
 * Lines above the header, empty rows, "# comments" and columns that nobody asks for are skipped. */
#pragma once

#include "host/problem.h"
#include "tools/table/cell.h"

enum { TABLE_MAX_COLUMNS = 7, TABLE_MAX_BYTES = 1 << 30 };

typedef struct {
    double values[TABLE_MAX_COLUMNS]; /* NaN where there is no number */
    int line;
    bool bad; /* It has too many cells, or a needed value is missing or past its limit. */
} TableRow;

typedef struct {
    TableRow *rows; /* The caller frees them. */
    size_t count, bad_count;
    Problem first_bad; /* With its path and line */
    Heading headings[TABLE_MAX_COLUMNS];
    bool lacks_header;
} Table;

/* Bad rows are kept. After a problem there is nothing to free. */
bool table_read(const char *path, const Column *columns, int count, Table *table, Problem *problem);
