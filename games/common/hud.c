#include "common/hud.h"

float hud_unit(const DrawList *list)
{
    return min_float((float)list->width * (1.0f / 320), (float)list->height * (1.0f / 240));
}

Point hud_at(const DrawList *list, Anchor anchor, float x, float y)
{
    int column = (int)anchor % 3, row = (int)anchor / 3;
    float unit = hud_unit(list);
    return (Point){(float)(list->width * column) / 2 + x * unit,
                   (float)(list->height * row) / 2 + y * unit};
}

/* Dots are whole pixels. Rounding down keeps the text within the room that was left for it. */
static int dot_for(float room)
{
    return max_int((int)(room + 0.01f), 1);
}

void hud_label(DrawList *list, Point at, Align align, int size, Color color, const char *text)
{
    float room = hud_unit(list) * (float)size;
    int dot = dot_for(room);
    gfx_capitals(list, round_to_int(at.x) - gfx_capitals_width(text) * dot * (int)align / 2,
                 round_to_int(at.y + (room - (float)dot) * (TEXT_DOTS_HIGH / 2.0f)), text,
                 (TextStyle){dot, color, size >= 2});
}

void hud_text(DrawList *list, Point at, Align align, int size, Color color, const char *text)
{
    int shadow = (dot_for(hud_unit(list) * (float)size) + 1) / 2;
    hud_label(list, (Point){at.x + (float)shadow, at.y + (float)shadow}, align, size, HUD_INK,
              text);
    hud_label(list, at, align, size, color, text);
}

void hud_plate(DrawList *list, Point top_left, float width, float height, Color color)
{
    float unit = hud_unit(list);
    float left = top_left.x, right = left + width * unit, bottom = top_left.y + height * unit;
    float slant = height * unit / 8;
    Point corners[4] = {{left + slant, top_left.y},
                        {right + slant, top_left.y},
                        {right - slant, bottom},
                        {left - slant, bottom}};
    gfx_polygon(list, corners, 4, color);
}
