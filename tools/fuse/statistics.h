/* Medians of a column, which stray rows do not move. */
#pragma once

#include <stddef.h>

/* Up to this many values, spread evenly over a log, stand for all of them. */
enum { SURVEY_SIZE = 1001 };

typedef struct {
    double values[SURVEY_SIZE];
    int count;
} LogSurvey;

/* The distance between the rows to take. */
size_t survey_stride(size_t rows);

/* Leaves out what is not finite. */
void survey_add(LogSurvey *survey, double value);

/* The value that this share of them lie below, or NaN if there are none. */
double survey_quantile(LogSurvey *survey, double share);
