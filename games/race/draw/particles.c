#include "race/draw/particles.h"

#include "base/shorthand.h"

#define NEAREST_M 1.5f /* What is nearer the camera would fill the picture */

void draw_ball(const Scene *scene, Vec3 seen, float radius_m, float flatness, Color color)
{
    if (seen.z < NEAREST_M)
        return;
    float radius = radius_m * scene->focal / seen.z;
    gfx_ellipse(scene->list, scene_project(scene, seen), radius, radius * flatness, color);
}

void draw_sliver(DrawList *list, Point from, Point to, float half_width, Color color)
{
    Point along = {to.x - from.x, to.y - from.y};
    float share = half_width / max_float(square_root(along.x * along.x + along.y * along.y), 1);
    Point across = {along.y * share, -along.x * share};
    gfx_polygon(list,
                (Point[]){{from.x - across.x, from.y - across.y},
                          {from.x + across.x, from.y + across.y},
                          to},
                3, color);
}

void draw_streak(const Scene *scene, const Transform *place, Vec3 from, Vec3 to, float half_width_m,
                 Color color)
{
    from = transform_point(place, from);
    to = transform_point(place, to);
    if (min_float(from.z, to.z) >= NEAREST_M)
        draw_sliver(
            scene->list, scene_project(scene, from), scene_project(scene, to),
            max_float(half_width_m * scene->focal / from.z, gfx_is_smooth(scene->list) ? 0 : 0.8f),
            color);
}
