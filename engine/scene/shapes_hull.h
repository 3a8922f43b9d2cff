/* What the sorting of shapes knows of each: the box or ramp around it, as the camera sees it. */
#pragma once

#include "scene/shapes.h"

typedef struct {
    Transform seen;
    Vec3 normals[4];                /* Of its faces, one long; only a ramp has a fourth */
    float left, right, bottom, top; /* It lies within these, in pixels from the axis */
    float thickness;                /* Along its y axis: 1, or 0 for a plane */
    float distance;                 /* Squared, to its middle */
    int shape;                      /* Its index among the caller's */
    int waiting;                    /* The hull that waits for this one to be drawn */
    bool ramp, taken;
    bool clipped; /* It may reach the near plane */
} Hull;

/* False if nothing of the shape can show. */
bool scene_hull_make(Hull *hull, const Scene *scene, const Shape *shape);

/* Calls `draw` with each hull, after all those that it hides. */
typedef void HullDrawer(void *context, const Hull *hull);
void scene_hulls_in_order(Hull *hulls, int count, HullDrawer *draw, void *context);
