/* A weighted sum of squared distances to planes, as Garland and Heckbert simplify by. */
#pragma once

#include "tools/bake/shape.h"

/* The upper half of a symmetric 4 x 4 matrix. All zeros has no planes. */
typedef struct {
    double xx, xy, xz, xw, yy, yz, yw, zz, zw, ww;
} Quadric;

void quadric_add_plane(Quadric *quadric, Plane plane, float weight);
Quadric quadric_sum(const Quadric *a, const Quadric *b);

/* The sum of its planes' weights. */
double quadric_weight(const Quadric *quadric);

double quadric_error(const Quadric *quadric, Vec3 point);

/* The point with the least error. Along a plane or an edge it stays by `near`. */
Vec3 quadric_best_point(const Quadric *quadric, Vec3 near);
