/* What one cell of a table says. */
#pragma once

#include "tools/table/table.h"

enum { CELL_MAX_BYTES = 80 };

typedef enum { HEADING_OTHER, HEADING_WITH_UNIT, HEADING_PLAIN } Heading;

/* Whether the cell names the column, whatever its case, spaces and punctuation. */
Heading cell_heading(const char *cell, const Column *column, float *factor);

bool cell_unit(const char *cell, const Column *column, float *factor);

/* *mark becomes the decimal mark that it is written with, or 0 if it has none. */
bool cell_number(const char *cell, double *number, char *mark);
