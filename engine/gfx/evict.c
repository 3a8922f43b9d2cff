/* What a full list does. A frame is recorded from far to near, so its first figures matter least,
 * except for the large ones that are its sky and ground. */
#include <limits.h>
#include <string.h>

#include "gfx/record.h"

enum {
    SMALL_SHARE = 16, /* A figure whose box covers less of the picture than one in this is small */
    FREED_SHARE = 16, /* This share of the figures goes at once, so that a frame is seldom moved */
};

static int outline_width(const DrawList *list, const Figure *figure, int count)
{
    const Corner *corners = (const Corner *)(figure + 1);
    int left = corners[0].x, right = left;
    for (int i = 1; i < count; i++) {
        left = min_int(left, corners[i].x);
        right = max_int(right, corners[i].x);
    }
    return min_int((right - left) >> list->shift, list->width);
}

/* Pixels in the box around the figure. What is drawn in whole rows counts as the whole picture. */
static int area_of(const DrawList *list, const Figure *figure)
{
    int rows = figure->bottom - figure->top;
    const Columns *columns = (const Columns *)(figure + 1);
    const SpritePlace *sprite = (const SpritePlace *)(figure + 1);
    FigureKind kind = figure_kind(figure);
    if (gfx_is_smooth(list) && kind != FIGURE_TEXT && kind != FIGURE_VIEWPORT)
        return rows * outline_width(list, figure, smooth_corner_count(figure));
    switch (kind) {
    case FIGURE_POLYGON:
        return rows * outline_width(list, figure, figure_items(figure, 0));
    case FIGURE_TEXTURED:
        return rows * outline_width(list, figure, figure_items(figure, sizeof(TextureMap)));
    case FIGURE_RECTANGLE:
        return rows * (columns->right - columns->left);
    case FIGURE_SPRITE:
        return rows * (sprite->right - sprite->left);
    case FIGURE_TEXT:
        return 0;
    default:
        return list->width * list->height;
    }
}

static size_t bytes_smaller_than(const DrawList *list, int area)
{
    size_t bytes = 0;
    const Group *end = (const Group *)list->next;
    for (const Group *group = (const Group *)list->start; group != end; group = group_next(group))
        for (const Figure *figure = (const Figure *)(group + 1);
             figure != (const Figure *)group_next(group); figure = figure_next(figure))
            bytes += area_of(list, figure) < area ? figure->words * 4U : 0;
    return bytes;
}

/* Drops the first figures that are smaller than `area` until `bytes` are freed, and closes up. */
static void drop_first(DrawList *list, int area, size_t bytes)
{
    uint8_t *from = list->start, *to = list->start;
    list->group = NULL;
    while (from != list->next) {
        Group header = *(const Group *)from;
        const uint8_t *stop = from + header.size;
        uint8_t *group = to;
        for (from += sizeof header, to += sizeof header; from != stop;) {
            const Figure *figure = (const Figure *)from;
            size_t size = figure->words * 4U;
            if ((size_t)(from - to) < bytes && area_of(list, figure) < area) {
                list->overflows++;
            } else {
                memmove(to, from, size);
                to += size;
            }
            from += size;
        }
        header.size = (uint32_t)(to - group);
        if (header.size == sizeof header) {
            to = group;
        } else {
            list->group = (Group *)group;
            *list->group = header;
        }
    }
    list->next = to;
    limit_group(list);
}

bool gfx_make_room(DrawList *list, size_t size)
{
    size_t held = (size_t)(list->next - list->start), room = (size_t)(list->limit - list->next);
    if (room >= size)
        return true;
    size_t missing = size - room;
    if (missing > held) {
        list->overflows++;
        return false;
    }
    /* Larger figures go too when the smaller ones are few, as those are then the nearest. */
    int whole = list->width * list->height, area = whole / SMALL_SHARE;
    size_t enough = missing > held / 2 ? missing : held / 2;
    if (bytes_smaller_than(list, area) < enough)
        area = bytes_smaller_than(list, whole) >= enough ? whole : INT_MAX;
    note_peak(list, 0);
    drop_first(list, area, missing > held / FREED_SHARE ? missing : held / FREED_SHARE);
    return true;
}
