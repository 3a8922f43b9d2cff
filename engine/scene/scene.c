#include "scene/scene.h"

#include "base/shorthand.h"

Scene scene_new(DrawList *list)
{
    Scene scene = {
        .list = list,
        .centre = {(float)list->width / 2, (float)list->height / 2},
        .near = 0.1f,
    };
    Transform camera = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}};
    scene_look(&scene, &camera, 60 * DEGREE);
    return scene;
}

void scene_look(Scene *scene, const Transform *camera, float field_of_view)
{
    float height = min_float((float)scene->list->height, (float)scene->list->width * 0.75f);
    scene->view = transform_invert(camera);
    scene->focal = height / 2 * cosine(field_of_view / 2) / sine(field_of_view / 2);
}

/* Whether a sphere is wholly past the edge of the picture that lies `reach` pixels from the axis.
 * The sum stands in for the length of the plane's normal, and errs towards seeing. */
static bool is_past(float aside, float ahead, float radius, float focal, float reach)
{
    return aside * focal - ahead * reach > radius * (focal + abs_float(reach));
}

bool scene_sees(const Scene *scene, Vec3 seen, float radius)
{
    Point centre = scene->centre;
    float focal = scene->focal;
    return seen.z + radius >= scene->near && !is_past(-seen.x, seen.z, radius, focal, centre.x) &&
           !is_past(seen.x, seen.z, radius, focal, (float)scene->list->width - centre.x) &&
           !is_past(seen.y, seen.z, radius, focal, centre.y) &&
           !is_past(-seen.y, seen.z, radius, focal, (float)scene->list->height - centre.y);
}

Vec3 scene_near_crossing(const Scene *scene, Vec3 inside, Vec3 outside, float *share)
{
    *share = (scene->near - inside.z) / (outside.z - inside.z);
    return vec3(lerp(inside.x, outside.x, *share), lerp(inside.y, outside.y, *share), scene->near);
}

static __attribute__((noinline)) void draw_clipped(Scene *scene, const Vec3 *seen, int count,
                                                   Color color)
{
    scene_report(scene, seen, count);
    Point corners[SCENE_MAX_CORNERS * 3 / 2];
    int kept = 0;
    const Vec3 *before = &seen[count - 1];
    bool was_inside = before->z >= scene->near;
    for (const Vec3 *at = seen; at != seen + count; before = at++) {
        bool inside = at->z >= scene->near;
        if (inside != was_inside) {
            float share;
            Vec3 crossing =
                scene_near_crossing(scene, inside ? *at : *before, inside ? *before : *at, &share);
            corners[kept++] = scene_project(scene, crossing);
            was_inside = inside;
        }
        if (inside)
            corners[kept++] = scene_project(scene, *at);
    }
    gfx_polygon(scene->list, corners, kept, color);
}

/* Nearly every polygon lies wholly ahead, and nobody watches. */
void scene_polygon(Scene *scene, const Vec3 *seen, int count, Color color)
{
    Point corners[SCENE_MAX_CORNERS];
    Point *corner = corners;
    const Scene camera = *scene;
    const Vec3 *at = seen;
    for (; !camera.watch && at != seen + count && at->z >= camera.near; at++)
        *corner++ = scene_project(&camera, *at);
    if (at == seen + count)
        gfx_polygon(camera.list, corners, count, color);
    else
        draw_clipped(scene, seen, count, color);
}

void scene_face(Scene *scene, const Vec3 *seen, int count, Color color)
{
    if (scene_faces_camera(seen, count))
        scene_polygon(scene, seen, count, color);
}

void scene_line(Scene *scene, Vec3 from, Vec3 to, float width, Color color)
{
    float share;
    if (from.z < scene->near && to.z < scene->near)
        return;
    if (from.z < scene->near)
        from = scene_near_crossing(scene, to, from, &share);
    else if (to.z < scene->near)
        to = scene_near_crossing(scene, from, to, &share);
    gfx_line(scene->list, scene_project(scene, from), scene_project(scene, to), width, color);
}
