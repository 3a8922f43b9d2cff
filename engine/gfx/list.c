/* The list's memory, and its viewports. */
#include <string.h>

#include "base/opaque.h"
#include "base/shorthand.h"
#include "gfx/record.h"

void gfx_begin(DrawList *list, void *memory, size_t size, int width, int height)
{
    int longer = max_int(width, height);
    int shift = 4;
    while (longer << shift > 2 * GFX_MAX_SIZE)
        shift--;
    int guard = ((COORDINATE_MAX >> shift) - longer) / 2;
    uint8_t *end = (uint8_t *)memory + size / 4 * 4;
    *list = (DrawList){
        .width = width,
        .height = height,
        .floor = height,
        .start = memory,
        .next = memory,
        .limit = end,
        .group_limit = memory,
        .end = end,
        .shift = shift,
        .guard = guard,
        .to_pixel = (1 << shift) - 1 - (guard << shift),
        .grid = (float)(1 << shift),
        .per_grid = 1 / (float)(1 << shift),
        .bias = WHOLE_BITS + (float)((2 * guard - 1) << (shift - 1)),
    };
}

size_t gfx_bytes_used(const DrawList *list)
{
    return bytes_in_use(list) > list->peak ? bytes_in_use(list) : list->peak;
}

/* A microcontroller's memmove goes byte by byte. `step` is 1 or -1. */
GFX_INLINE void move_words(uint8_t *to, const uint8_t *from, size_t size, int step)
{
    typedef uint32_t __attribute__((may_alias)) Word;
    ptrdiff_t first = step > 0 ? 0 : (ptrdiff_t)size / 4 - 1;
#pragma GCC unroll 8
    for (ptrdiff_t i = 0; i < (ptrdiff_t)size / 4; i++) {
        uint32_t word = ((const Word *)from)[first + i * step];
        OPAQUE(word);
        ((Word *)to)[first + i * step] = word;
    }
}

/* Figures find what is borrowed by its distance from the list's end, so either part can move. */
size_t gfx_pack(DrawList *list, bool to_end)
{
    size_t gap = (size_t)(list->limit - list->next);
    if (to_end) {
        move_words(list->start + gap, list->start, (size_t)(list->next - list->start), -1);
        list->start += gap;
        list->next += gap;
    } else {
        move_words(list->next, list->limit, (size_t)(list->end - list->limit), 1);
        list->limit -= gap;
        list->end -= gap;
    }
    return bytes_in_use(list);
}

void *gfx_borrow(DrawList *list, size_t size)
{
    size = (size + 3) / 4 * 4;
    if ((size_t)(list->limit - list->next) < size && !gfx_make_room(list, size))
        return NULL;
    list->limit -= size;
    if (list->group_limit > list->limit)
        list->group_limit = list->limit;
    return list->limit;
}

void gfx_give_back(DrawList *list, size_t size)
{
    note_peak(list, 0);
    list->limit += (size + 3) / 4 * 4;
    limit_group(list);
}

void *gfx_append_to_full(DrawList *list, int style, Color color, int top, int bottom, size_t size)
{
    if (!gfx_make_room(list, sizeof(Group) + sizeof(Figure) + size))
        return NULL;
    return append_figure(list, style, color, top, bottom, size);
}

DrawList gfx_viewport_begin(DrawList *list, int left, int top, int width, int height)
{
    int right = pixel_from((float)left + (float)width, list->width);
    int bottom = pixel_from((float)top + (float)height, list->height);
    left = clamp_int(left, 0, right);
    top = clamp_int(top, 0, bottom);
    Viewport *viewport = NULL;
    if (left < right)
        viewport = record_figure(list, FIGURE_VIEWPORT, 0, top, min_int(bottom, list->floor),
                                 sizeof *viewport);
    DrawList inner;
    gfx_begin(&inner, list->next, (size_t)(list->limit - list->next), max_int(right - left, 1),
              max_int(bottom - top, 1));
    inner.viewport = viewport;
#if GFX_SMOOTH
    inner.smooth = list->smooth;
#endif
    if (viewport)
        *viewport = (Viewport){.left = (int16_t)left,
                               .top = (int16_t)top,
                               .width = (int16_t)inner.width,
                               .height = (int16_t)inner.height};
    return inner;
}

/* The viewport's figures move up against what it has borrowed, so that it is one block. */
void gfx_viewport_end(DrawList *list, const DrawList *viewport)
{
    note_peak(list, gfx_bytes_used(viewport));
    list->overflows += viewport->overflows;
    if (!viewport->viewport)
        return;
    size_t figures = (size_t)(viewport->next - viewport->start);
    list->limit = viewport->limit - figures;
    limit_group(list);
    memmove(list->limit, viewport->start, figures);
    viewport->viewport->start = (uint32_t)(list->end - list->limit);
    viewport->viewport->next = (uint32_t)(list->end - viewport->limit);
    viewport->viewport->end = (uint32_t)(list->end - viewport->end);
}

DrawList gfx_viewport_list(const DrawList *list, const Viewport *viewport)
{
    DrawList inner;
    gfx_begin(&inner, list->end - viewport->start, viewport->start - viewport->end, viewport->width,
              viewport->height);
    inner.next = list->end - viewport->next;
#if GFX_SMOOTH
    inner.smooth = list->smooth;
#endif
    return inner;
}
