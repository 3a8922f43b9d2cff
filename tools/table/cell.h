/* What one cell of a table says. Case, spaces and punctuation make no difference to a name. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { CELL_MAX_BYTES = 80, COLUMN_MAX_NAMES = 8 };

typedef struct {
    const char *name; /* In small letters and digits alone: "m/s^2" is "ms2" */
    double factor;    /* To the column's own unit */
} Unit;

typedef struct {
    const char *label;                   /* For messages */
    const char *names[COLUMN_MAX_NAMES]; /* The earlier is preferred. */
    const Unit *units;        /* May follow a name, or stand in the row below it. Ends with {0}. */
    const char *unit;         /* The column's own, for messages */
    double limit;             /* Either way from zero */
    double factor;            /* Unless 0, it overrules the file's unit. */
    double first_name_factor; /* Of the unit that names[0] implies, if any */
    bool optional;
} Column;

typedef struct {
    const char *name; /* One of the column's, or NULL */
    int rank;         /* Higher for a better match */
    double factor;    /* 0 if no unit is named */
    size_t place;
} Heading;

Heading cell_heading(const char *cell, const Column *column);

/* The factor of the unit that the cell names, or 0. */
double cell_unit(const char *cell, const Unit *units);

/* NaN if it is none. *mark becomes the decimal mark that it is written with, if any. */
double cell_number(const char *cell, size_t length, char *mark);
