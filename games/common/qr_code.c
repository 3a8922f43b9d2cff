#include "common/qr_code.h"

enum { MARGIN = 4 /* Modules, as the standard asks */, LIGHT = 0xFFFFFF, DARK = 0x000000 };

float qr_code_draw(DrawList *list, const uint8_t *modules, int side, Point centre, float size)
{
    int span = side + 2 * MARGIN;
    int pitch = max_int((int)size / span, 1);
    float whole = (float)(pitch * span);
    int left = round_to_int(centre.x - whole / 2), top = round_to_int(centre.y - whole / 2);
    gfx_rectangle(list, (Point){(float)left, (float)top},
                  (Point){(float)left + whole, (float)top + whole}, LIGHT);
    for (int row = 0; row < side; row++, modules += side) {
        int y = top + (MARGIN + row) * pitch;
        for (int first = 0, end; first < side; first = end + 1) {
            for (end = first; end < side && modules[end] & 1;)
                end++;
            if (end > first)
                gfx_rectangle(list, (Point){(float)(left + (MARGIN + first) * pitch), (float)y},
                              (Point){(float)(left + (MARGIN + end) * pitch), (float)(y + pitch)},
                              DARK);
        }
    }
    return whole;
}
