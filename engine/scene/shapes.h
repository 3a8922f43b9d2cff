/* Simple solids with flat, lit faces and optional edges. Each fills the cube from -0.5 to 0.5 until
 * its transform scales, turns and places it. */
#pragma once

#include "scene/scene.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    SHAPE_BOX,
    SHAPE_PLANE, /* The square at y = 0, from both sides */
    SHAPE_RAMP,  /* Half a box, rising along z */
    SHAPE_ROD,   /* Eight-sided, along x: a wheel, a limb or a pillar */
    SHAPE_BALL,
} ShapeKind;

/* Bits of Shape.trimmed. The faces between the two ends follow them, in order around the x axis. */
enum { SHAPE_ENDS = 3, SHAPE_FIRST_SIDE = 4 };

typedef struct {
    ShapeKind kind;
    Transform place;
    float taper; /* From 0 to 1: how much smaller it is at x = 0.5 than at x = -0.5 */
    Color color;
    Color trim;
    uint32_t trimmed; /* A bit for each face that takes the trim colour */
    Color edge;       /* Edges are not lit */
    float edge_width; /* Pixels; 0 draws none */
} Shape;

typedef struct {
    Vec3 towards_light; /* In the world, one long */
    Color light, shade; /* What falls on faces that look towards the light, and away from it */
    Color haze;
    int haze_amount; /* From 0, clear, to 256 */
} ShapeLighting;

/* A shape of that size with its centre at place->origin. */
static inline Shape shape_new(ShapeKind kind, const Transform *place, Vec3 size, Color color)
{
    Shape shape = {kind, transform_scale(place, size), 0, color, 0, 0, 0, 0};
    return shape;
}

/* Culls, sorts, clips and draws shapes that are given in any order. Two shapes are ordered by a
 * plane that passes between them, so a small box stands on a huge floor as it should; shapes that
 * cut through each other have no right order. Rods and balls are ordered as the boxes around them.
 * It borrows 640 bytes and 132 a shape from the draw list, and its time grows with the square of
 * the number in view. */
void scene_shapes(Scene *scene, const Shape *shapes, int count, const ShapeLighting *lighting);

#ifdef __cplusplus
}
#endif
