/* A shape as seen from far away, with a depth buffer: how the importer learns what shows. */
#pragma once

#include "tools/bake/shape.h"

#define NO_FACE UINT32_MAX

/* The standard viewpoints lie all round. The upper ones come first, and reach just below level. */
enum { VIEW_COUNT = 64, UPPER_VIEW_COUNT = 57 };

typedef struct {
    float yaw, elevation; /* Radians. At 0 and 0 the viewer is behind, and looks along z. */
    float weight;         /* How much a player sees a car from there, up to 1 */
} ViewDirection;

ViewDirection standard_viewpoint(int number);

/* The sphere that views hold, and their width in pixels. */
typedef struct {
    Vec3 centre;
    float radius;
    int size;
} ViewFrame;

/* A shape with many layers of faces gets fewer pixels, which bounds the time that a view takes. */
ViewFrame view_frame(const ModelShape *shape, int most_size);

typedef struct {
    int size;
    Vec3 ahead;
    Transform to_pixels, from_pixels; /* x runs right, y up and z away, all in pixels */
    float *depths;                    /* Infinite where there is nothing */
    uint32_t *faces;                  /* Each pixel's, by either side, or NO_FACE */
} View;

/* Of two faces in one place it shows a front before a back, and then the smaller. */
View view_render(const ModelShape *shape, ViewFrame frame, ViewDirection direction);
void view_free(View *view);

/* The point of the surface that a pixel shows. */
Vec3 view_point(const View *view, int pixel);

/* The shares of the second and third corners of the face that a pixel shows, as x and y. */
Point view_shares(const View *view, const ModelShape *shape, int pixel);
