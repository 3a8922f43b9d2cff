#include "tools/bake/source.h"

#include <stdlib.h>

#include "base/shorthand.h"
#include "tools/bake/palette.h"

void source_free(Source *source)
{
    for (size_t i = 0; i < source->image_count; i++)
        free(source->images[i].rgba);
    free(source->images);
    free(source->colorings);
    shape_free(&source->shape);
}

static int wrapped(float place, int size, Wrap wrap)
{
    int at = floor_to_int(place);
    if (wrap == WRAP_CLAMP || (at >= 0 && at < size))
        return clamp_int(at, 0, size - 1);
    int period = wrap == WRAP_MIRROR ? 2 * size : size;
    at = (at % period + period) % period;
    return at < size ? at : period - 1 - at;
}

const uint8_t *image_pixel(const Image *image, Point at)
{
    size_t x = wrapped(at.x, image->size[0], image->wraps[0]);
    size_t y = wrapped(at.y, image->size[1], image->wraps[1]);
    return image->rgba + 4 * (y * image->size[0] + x);
}

Point point_between(const Point corners[3], float s, float t)
{
    return (Point){lerp(corners[0].x, corners[1].x, s) + t * (corners[2].x - corners[0].x),
                   lerp(corners[0].y, corners[1].y, s) + t * (corners[2].y - corners[0].y)};
}

Color coloring_at(const Coloring *coloring, const Face *face, float s, float t)
{
    const Color *tints = coloring->tints;
    Color tint = tints[0];
    if ((tints[1] != tint || tints[2] != tint) && s + t > 0) {
        Color edge = color_mix(tints[1], tints[2], round_to_int(256 * t / (s + t)));
        tint = color_mix(tint, edge, min_int(round_to_int(256 * (s + t)), 256));
    }
    if (!coloring->image)
        return tint;
    const uint8_t *rgb = image_pixel(coloring->image, point_between(face->uv, s, t));
    return color_light(color_from_bytes(rgb), tint);
}

void bound_corners(const Point corners[3], Point *low, Point *high)
{
    for (int i = 0; i < 3; i++) {
        *low = (Point){min_float(low->x, corners[i].x), min_float(low->y, corners[i].y)};
        *high = (Point){max_float(high->x, corners[i].x), max_float(high->y, corners[i].y)};
    }
}

float corners_extent(const Point corners[3])
{
    Point low = corners[0], high = low;
    bound_corners(corners, &low, &high);
    return max_float(high.x - low.x, high.y - low.y);
}

float corners_area(const Point corners[3])
{
    Point a = corners[0], b = corners[1], c = corners[2];
    return ((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)) / 2;
}

Color source_color_seen(const Source *source, const View *view, int pixel)
{
    const Face *face = &source->shape.faces[view->faces[pixel]];
    const Coloring *coloring = &source->colorings[face->number];
    const Color *tints = coloring->tints;
    if (!coloring->image && tints[0] == tints[1] && tints[0] == tints[2])
        return tints[0];
    Point shares = view_shares(view, &source->shape, pixel);
    return coloring_at(coloring, face, shares.x, shares.y);
}
