/* The full model from every standard viewpoint: what its skin is shaped and painted after. */
#pragma once

#include "tools/bake/listener.h"
#include "tools/bake/source.h"

typedef struct {
    const Source *source;
    ViewFrame frame;
    View views[VIEW_COUNT];
} Survey;

void survey_take(Survey *survey, const Source *source, Report *report);
void survey_free(Survey *survey);

/* Whether a view sees through to a point. */
static inline bool survey_reaches(const View *view, Vec3 point)
{
    Vec3 at = transform_point(&view->to_pixels, point);
    int last = view->size - 1;
    return at.z <
           view->depths[clamp_int((int)at.y, 0, last) * view->size + clamp_int((int)at.x, 0, last)];
}
