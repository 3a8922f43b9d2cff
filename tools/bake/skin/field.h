/* The distance to a model's visible faces, at the points of a grid. */
#pragma once

#include "tools/bake/skin/survey.h"

typedef struct {
    Vec3 origin;
    float cell; /* Metres between points */
    int size[3], strides[3];
    float offset;     /* Metres from the faces at which the outside begins */
    float *distances; /* From there: positive outside, and negative in all that cannot be reached */
    uint32_t *nearest; /* The face that each is measured to, or NO_FACE far from any */
} Field;

/* The outermost points are all outside. */
Field field_measure(const Survey *survey);
void field_free(Field *field);

Vec3 field_point(const Field *field, int index);
