#include "slope/draw/vista.h"

Point vista_point(const Vista *vista, float x, float y)
{
    return (Point){vista->origin.x + x * vista->right.x + y * vista->right.y,
                   vista->origin.y + x * vista->right.y - y * vista->right.x};
}

float vista_snap(float value, float step)
{
    return (float)round_to_int(value / step) * step;
}

void vista_stamp(const Vista *vista, const Point *outline, int count, Point at, Point size,
                 Color color)
{
    Point corners[12];

    Point origin = vista_point(vista, at.x, at.y);
    Point x = {size.x * vista->right.x, size.x * vista->right.y},
          y = {size.y * vista->right.y, -size.y * vista->right.x};
    for (int i = 0; i < count; i++)
        corners[i] = (Point){origin.x + outline[i].x * x.x + outline[i].y * y.x,
                             origin.y + outline[i].x * x.y + outline[i].y * y.y};
    gfx_polygon(vista->list, corners, count, color);
}

void vista_disc(const Vista *vista, Point at, float radius_x, float radius_y, Color color)
{
    gfx_ellipse(vista->list, vista_point(vista, at.x, at.y), radius_x * vista->scale,
                radius_y * vista->scale, color);
}

void vista_band(const Vista *vista, float top, float bottom, Color color)
{
    static const Point square[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    STAMP(vista, square, ((Point){vista->from, bottom}),
          ((Point){vista->to - vista->from, top - bottom}), color);
}

Lot vista_lot(uint32_t seed, int index)
{
    uint32_t luck = hash_add(seed, (uint32_t)index);
    const float unit = 1.0f / 255;
    return (Lot){(float)(luck & 255) * unit, (float)(luck >> 8 & 255) * unit,
                 (float)(luck >> 16 & 255) * unit, (float)(luck >> 24) * unit};
}

void vista_scatter(const Vista *vista, float spacing, float reach, LotPainter paint)
{
    int first = floor_to_int((vista->from - reach) / spacing);
    int last = floor_to_int((vista->to + reach) / spacing);
    uint32_t seed = hash_add_float(vista->seed, spacing + reach);
    for (int odd = 0; odd < 2; odd++) {
        for (int i = first + ((first ^ odd) & 1); i <= last; i += 2) {
            Lot lot = vista_lot(seed, i);
            lot.x = ((float)i + 0.15f + 0.7f * lot.x) * spacing;
            if (lot.x > vista->from - reach && lot.x < vista->to + reach)
                paint(vista, lot);
        }
    }
}

Vista vista_of(const Hill *hill)
{
    const Scene *scene = hill->scene;
    float width = (float)scene->list->width, height = (float)scene->list->height;
    float scale = 0.74f * min_float(height, 0.75f * width);
    float tilt = vista_snap(hill->up.x / hill->up.y, 2 / width),
          level = 1 / square_root(1 + tilt * tilt);
    float reach = (width / 2 + abs_float(tilt) * height + 2) / scale;
    float heading = vista_snap(hill->pose.camera_heading, 1 / scale);
    float horizon = vista_snap(-hill->up.z / hill->up.y * level * scene->focal, 1) / scale;
    Vista vista = {scene->list,
                   hill->inks,
                   hash_scatter(hill->slope->setup.seed),
                   scene->centre,
                   {level * scale, tilt * level * scale},
                   scale,
                   heading - reach,
                   heading + reach};
    vista.origin = vista_point(&vista, -heading, horizon);
    return vista;
}
