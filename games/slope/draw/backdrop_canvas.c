#include "slope/draw/backdrop_canvas.h"

Point backdrop_point(const BackdropCanvas *canvas, float x, float y)
{
    return (Point){canvas->origin.x + x * canvas->right.x + y * canvas->right.y,
                   canvas->origin.y + x * canvas->right.y - y * canvas->right.x};
}

float backdrop_snap(float value, float step)
{
    return (float)round_to_int(value / step) * step;
}

void backdrop_stamp(const BackdropCanvas *canvas, const Point *outline, int count, Point at,
                    Point size, Color color)
{
    Point corners[12];

    Point origin = backdrop_point(canvas, at.x, at.y);
    Point x = {size.x * canvas->right.x, size.x * canvas->right.y},
          y = {size.y * canvas->right.y, -size.y * canvas->right.x};
    for (int i = 0; i < count; i++)
        corners[i] = (Point){origin.x + outline[i].x * x.x + outline[i].y * y.x,
                             origin.y + outline[i].x * x.y + outline[i].y * y.y};
    gfx_polygon(canvas->list, corners, count, color);
}

void backdrop_disc(const BackdropCanvas *canvas, Point at, float radius_x, float radius_y,
                   Color color)
{
    gfx_ellipse(canvas->list, backdrop_point(canvas, at.x, at.y), radius_x * canvas->scale,
                radius_y * canvas->scale, color);
}

void backdrop_band(const BackdropCanvas *canvas, float top, float bottom, Color color)
{
    static const Point square[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    STAMP(canvas, square, ((Point){canvas->from, bottom}),
          ((Point){canvas->to - canvas->from, top - bottom}), color);
}

Placement placement_at(uint32_t seed, int index)
{
    uint32_t hash = hash_add(seed, (uint32_t)index);
    const float unit = 1.0f / 255;
    return (Placement){(float)(hash & 255) * unit, (float)(hash >> 8 & 255) * unit,
                       (float)(hash >> 16 & 255) * unit, (float)(hash >> 24) * unit};
}

void backdrop_scatter(const BackdropCanvas *canvas, float spacing, float reach,
                      PlacementPainter paint)
{
    int first = floor_to_int((canvas->from - reach) / spacing);
    int last = floor_to_int((canvas->to + reach) / spacing);
    uint32_t seed = hash_add_float(canvas->seed, spacing + reach);
    for (int odd = 0; odd < 2; odd++) {
        for (int i = first + ((first ^ odd) & 1); i <= last; i += 2) {
            Placement placement = placement_at(seed, i);
            placement.x = ((float)i + 0.15f + 0.7f * placement.x) * spacing;
            if (placement.x > canvas->from - reach && placement.x < canvas->to + reach)
                paint(canvas, placement);
        }
    }
}

BackdropCanvas backdrop_canvas_new(const SlopeFrame *frame)
{
    const Scene *scene = frame->scene;
    float width = (float)scene->list->width, height = (float)scene->list->height;
    float scale = 0.74f * min_float(height, 0.75f * width);
    float tilt = backdrop_snap(frame->up.x / frame->up.y, 2 / width),
          level = 1 / square_root(1 + tilt * tilt);
    float reach = (width / 2 + abs_float(tilt) * height + 2) / scale;
    float heading = backdrop_snap(frame->pose.camera_heading, 1 / scale);
    float horizon = backdrop_snap(-frame->up.z / frame->up.y * level * scene->focal, 1) / scale;
    BackdropCanvas canvas = {scene->list,
                             frame->inks,
                             hash_scatter(frame->slope->setup.seed),
                             scene->centre,
                             {level * scale, tilt * level * scale},
                             scale,
                             heading - reach,
                             heading + reach};
    canvas.origin = backdrop_point(&canvas, -heading, horizon);
    return canvas;
}
