/* A camera in front of a draw list. All that is drawn is clipped, projected and recorded at once,
 * so what comes later covers what came before: draw from far to near.
 *
 * "Seen" coordinates are the camera's own: it sits at the origin and looks along z. */
#pragma once

#include "base/vector.h"
#include "gfx/list.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { SCENE_MAX_CORNERS = 16 };

typedef struct Scene Scene;

struct Scene {
    DrawList *list;
    Transform view; /* From the world to seen coordinates */
    Point centre;   /* Where the z axis meets the picture */
    float focal;    /* Pixels that one metre covers at a distance of one metre */
    float near;     /* Nothing nearer is drawn */

    /* For tests and tools: called with each surface, in seen coordinates, before it is clipped. */
    void (*watch)(void *watcher, const Scene *scene, const Vec3 *seen, int count);
    void *watcher;
};

/* A camera at the origin with a vertical field of view of 60 degrees, and no watcher. */
Scene scene_new(DrawList *list);

/* Places the camera. The field of view is that of a 4:3 picture's height: a wider picture shows
 * more to the sides, and a narrower one more above and below. */
void scene_look(Scene *scene, const Transform *camera, float field_of_view);

/* For a point no nearer than scene->near. */
static inline Point scene_project(const Scene *scene, Vec3 seen)
{
    float scale = scene->focal / seen.z;
    Point at = {scene->centre.x + seen.x * scale, scene->centre.y - seen.y * scale};
    return at;
}

/* False only if nothing inside the sphere can show. */
bool scene_sees(const Scene *scene, Vec3 seen, float radius);

/* Where an edge meets the near plane, and the share of it that lies inside. It is measured from the
 * end inside, so both polygons at an edge find the same point. */
Vec3 scene_near_crossing(const Scene *scene, Vec3 inside, Vec3 outside, float *share);

/* Whether the camera sees a flat polygon's corners run anticlockwise. */
static inline bool scene_faces_camera(const Vec3 *seen, int count)
{
    Vec3 normal = vec3_cross(vec3_sub(seen[2], seen[0]), vec3_sub(seen[count - 1], seen[1]));
    return vec3_dot(normal, seen[0]) > 0;
}

/* A flat convex polygon, from either side. */
void scene_polygon(Scene *scene, const Vec3 *seen, int count, Color color);

/* The same, but only from its front: the side from which the corners run anticlockwise. */
void scene_face(Scene *scene, const Vec3 *seen, int count, Color color);

/* A line `width` pixels wide. It is no surface, so the watcher does not see it. */
void scene_line(Scene *scene, Vec3 from, Vec3 to, float width, Color color);

/* Tells the watcher of a surface that its caller projects and records itself. */
static inline void scene_report(const Scene *scene, const Vec3 *seen, int count)
{
    if (scene->watch)
        scene->watch(scene->watcher, scene, seen, count);
}

#ifdef __cplusplus
}
#endif
