#include "scene/occlusion.h"

#include <string.h>

static float strip_at(const DrawList *list, float column)
{
    return clamp_float(column * (OCCLUSION_STRIPS / (float)list->width), 0,
                       OCCLUSION_STRIPS - 0.001f);
}

void occlusion_clear(Occlusion *occlusion)
{
    memset(occlusion->tops, OCCLUSION_OPEN, sizeof occlusion->tops);
}

void occlusion_add(Occlusion *occlusion, const DrawList *list, Point left, Point right)
{
    int first = left.x < 0 ? 0 : (int)strip_at(list, left.x) + 1;
    int end = right.x > (float)list->width ? OCCLUSION_STRIPS : (int)strip_at(list, right.x);
    if (first >= end)
        return;
    float strip = (float)list->width / OCCLUSION_STRIPS,
          scale = OCCLUSION_OPEN / (float)list->height;
    float slope = (right.y - left.y) / (right.x - left.x), step = slope * strip * scale;
    /* The lower end of the line within each strip, and a little more for rounding. */
    float top = (left.y + slope * ((float)first * strip - left.x)) * scale + max_float(step, 0) + 2;
    for (int i = first; i < end; i++) {
        if (top < (float)occlusion->tops[i])
            occlusion->tops[i] = (uint8_t)max_float(top, 0);
        top += step;
    }
}

int occlusion_floor(const Occlusion *occlusion, const DrawList *list, float left, float right)
{
    int lowest = 0;
    for (int i = (int)strip_at(list, left), last = (int)strip_at(list, right); i <= last; i++) {
        if (occlusion->tops[i] == OCCLUSION_OPEN)
            return list->height;
        lowest = max_int(lowest, occlusion->tops[i]);
    }
    return (lowest * list->height + OCCLUSION_OPEN - 1) / OCCLUSION_OPEN;
}

void occlusion_trim(const Occlusion *occlusion, const DrawList *list, float top, float *left,
                    float *right)
{
    int level =
        (int)clamp_float(top * (OCCLUSION_OPEN / (float)list->height), 0, OCCLUSION_OPEN - 1);
    int first = (int)strip_at(list, *left), last = (int)strip_at(list, *right);
    while (first <= last && occlusion->tops[first] <= level)
        first++;
    while (first <= last && occlusion->tops[last] <= level)
        last--;
    float strip = (float)list->width / OCCLUSION_STRIPS;
    *left = max_float(*left, (float)first * strip);
    *right = min_float(*right, (float)(last + 1) * strip);
}
