/* Triangles of ground between vertices that are projected already. */
#pragma once

#include "slope/draw/frame.h"

static inline bool turns_left(Point a, Point b, Point c)
{
    return (b.x - a.x) * (c.y - a.y) < (b.y - a.y) * (c.x - a.x);
}

static inline bool is_clipped(const SlopeFrame *frame, const Vertex *near, const Vertex *far,
                              int right)
{
    float limit = frame->scene->near;
    return near->seen.z < limit || near[right].seen.z < limit || far->seen.z < limit ||
           far[right].seen.z < limit;
}

/* From the front only. */
void facet_draw(const SlopeFrame *frame, const Vertex *a, const Vertex *b, const Vertex *c,
                Color color);

/* Two facets of one colour: near[0] and near[right] joined to far[0] and far[right]. */
void facets_draw_quad(const SlopeFrame *frame, const Vertex *near, const Vertex *far, int right,
                      Color color);
