#include "tools/fuse/statistics.h"

#include <math.h>
#include <stdlib.h>

size_t survey_stride(size_t rows)
{
    return rows / SURVEY_SIZE + 1;
}

void survey_add(LogSurvey *survey, double value)
{
    if (isfinite(value) && survey->count < SURVEY_SIZE)
        survey->values[survey->count++] = value;
}

static int compare(const void *a, const void *b)
{
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

double survey_quantile(LogSurvey *survey, double share)
{
    qsort(survey->values, (size_t)survey->count, sizeof *survey->values, compare);
    return survey->count > 0 ? survey->values[(int)(share * (survey->count - 1))] : NAN;
}
