#include "tools/bake/skin/quadric.h"

static const double PULL = 0.0003; /* Towards `near`, as a share of the planes' weight */

void quadric_add_plane(Quadric *quadric, Plane plane, float weight)
{
    double x = plane.normal.x, y = plane.normal.y, z = plane.normal.z, w = -plane.offset,
           k = weight;
    Quadric own = {k * x * x, k * x * y, k * x * z, k * x * w, k * y * y,
                   k * y * z, k * y * w, k * z * z, k * z * w, k * w * w};
    *quadric = quadric_sum(quadric, &own);
}

Quadric quadric_sum(const Quadric *a, const Quadric *b)
{
    return (Quadric){a->xx + b->xx, a->xy + b->xy, a->xz + b->xz, a->xw + b->xw, a->yy + b->yy,
                     a->yz + b->yz, a->yw + b->yw, a->zz + b->zz, a->zw + b->zw, a->ww + b->ww};
}

double quadric_weight(const Quadric *quadric)
{
    return quadric->xx + quadric->yy + quadric->zz;
}

double quadric_error(const Quadric *quadric, Vec3 point)
{
    const Quadric *q = quadric;
    double x = point.x, y = point.y, z = point.z;
    return q->xx * x * x + q->yy * y * y + q->zz * z * z + q->ww +
           2 * (q->xy * x * y + q->xz * x * z + q->yz * y * z + q->xw * x + q->yw * y + q->zw * z);
}

/* Cramer's rule, on a matrix that the pull keeps from being singular. */
Vec3 quadric_best_point(const Quadric *quadric, Vec3 near)
{
    const Quadric *q = quadric;
    double pull = PULL * quadric_weight(q) + 1e-30;
    double xx = q->xx + pull, yy = q->yy + pull, zz = q->zz + pull;
    double x = pull * near.x - q->xw, y = pull * near.y - q->yw, z = pull * near.z - q->zw;
    double of_xx = yy * zz - q->yz * q->yz, of_xy = q->xz * q->yz - q->xy * zz;
    double of_yy = xx * zz - q->xz * q->xz, of_xz = q->xy * q->yz - q->xz * yy;
    double of_zz = xx * yy - q->xy * q->xy, of_yz = q->xy * q->xz - xx * q->yz;
    double scale = 1 / (xx * of_xx + q->xy * of_xy + q->xz * of_xz);
    return vec3((float)((of_xx * x + of_xy * y + of_xz * z) * scale),
                (float)((of_xy * x + of_yy * y + of_yz * z) * scale),
                (float)((of_xz * x + of_yz * y + of_zz * z) * scale));
}
