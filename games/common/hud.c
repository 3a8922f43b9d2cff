#include "common/hud.h"

float hud_unit(const DrawList *list)
{
    enum { SMALL_PIXELS = 640 * 360, STEPS = 4 };
    int pixels = list->width * list->height;
    if (pixels <= SMALL_PIXELS)
        return 1;
    /* A larger picture is seen on a larger screen, where the text need not grow as much. */
    float wanted = square_root((float)pixels * (1.0f / SMALL_PIXELS));
    int fits = min_int(list->width * STEPS / 320, list->height * STEPS / 240);
    return (float)clamp_int(round_to_int(wanted * STEPS), STEPS, max_int(fits, STEPS)) / STEPS;
}

Point hud_room(const DrawList *list)
{
    float unit = hud_unit(list);
    return (Point){(float)list->width / unit, (float)list->height / unit};
}

Point hud_at(const DrawList *list, Anchor anchor, float x, float y)
{
    int column = (int)anchor % 3, row = (int)anchor / 3;
    float unit = hud_unit(list);
    return (Point){(float)(list->width * column) / 2 + x * unit,
                   (float)(list->height * row) / 2 + y * unit};
}

void hud_label(DrawList *list, Point at, Align align, int size, Color color, const char *text)
{
    float exact = hud_unit(list) * (float)size;
    int dot = (int)exact, half_dots_before = gfx_capitals_width(text) * (int)align;
    TextStyle style = {dot, color, size >= 2};
    if (gfx_is_smooth(list)) { /* By whole dots, so that upright strokes stay sharp at any size */
        int dots_before = half_dots_before / 2;
        gfx_zoomed_capitals(list, (Point){at.x - (float)dots_before * exact, at.y},
                            exact / (float)dot, text, style);
    } else {
        gfx_capitals(list, round_to_int(at.x) - half_dots_before * dot / 2, round_to_int(at.y),
                     text, style);
    }
}

void hud_text(DrawList *list, Point at, Align align, int size, Color color, const char *text)
{
    int dot = (int)(hud_unit(list) * (float)size), whole = (dot + 1) / 2;
    float shadow = gfx_is_smooth(list) && dot > 1 ? (float)dot / 2 : (float)whole;
    hud_label(list, (Point){at.x + shadow, at.y + shadow}, align, size, HUD_INK, text);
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
