/* How a draw list is stored: groups of figures, each of which knows the rows that it touches, so
 * a band passes over most of the list a group at a time. For gfx itself, and for tools. */
#pragma once

#include "base/opaque.h"
#include "gfx/sprite.h"
#include "gfx/texture.h"

/* For the few functions whose callers each need a copy with their own constants folded in. */
#define GFX_INLINE static inline __attribute__((always_inline))

/* Adding this to a smaller float leaves that float's nearest whole number in the lowest bits. */
#define WHOLE_BITS 8388608.0f

enum { GROUP_BYTES = 400, COORDINATE_MAX = 32767 };

enum { TEXTURE_STRETCH = 128 }; /* Pixels over which a rounded step drifts an eighth of a texel */

typedef struct GfxGroup {
    uint32_t size; /* Bytes, to the next group; its figures follow this header */
    int16_t top, bottom;
} Group;

typedef enum {
    FIGURE_POLYGON,   /* Corners, clockwise from the highest */
    FIGURE_RECTANGLE, /* Columns */
    FIGURE_STRIP,     /* StripSlopes, then StoredStripes */
    FIGURE_TEXTURED,  /* Corners, then a TextureMap */
    FIGURE_GRADIENT,  /* Gradient */
    FIGURE_TEXT,      /* TextPlace, then glyph numbers */
    FIGURE_SPRITE,    /* SpritePlace; the figure's colour is the key */
    FIGURE_VIEWPORT,  /* Viewport */
} FigureKind;

enum {
    STYLE_KIND = 7,
    STYLE_WIDE = 8, /* An outline that may pass the picture's sides, or spans a TEXTURE_STRETCH */
    STYLE_TRANSPARENCY_SHIFT = 4 /* Quarters of the background that show through */
};

typedef struct {
    uint8_t style; /* Its kind, and the STYLE_ bits */
    uint8_t words; /* Its size with what follows, in fours of bytes */
    Rgb565 color;
    int16_t top, bottom; /* Rows, inside the picture; the bottom one is not covered */
} Figure;

/* Fixed point: the centre of pixel n is stored as (n + guard) << shift. */
typedef struct {
    int16_t x, y;
} Corner;

typedef struct {
    int16_t left, right;
} Columns;

/* On the figure's top row, and the change for each row below. */
typedef struct {
    float x, x_step, scale, scale_step;
} StripSlopes;

typedef struct {
    int16_t until;
    Rgb565 color;
} StoredStripe;

/* Texture coordinates at pixel (0, 0) and their steps, in which the texture is 2^32 wide. */
typedef struct {
    union {
        struct {
            uint32_t u, u_per_x, u_per_y;
        };
        /* If the figure is neither wide nor smooth: v above u in one word, each 2^16 wide */
        struct {
            uint32_t uv, uv_per_x, uv_per_y;
        };
    };
    uint32_t v, v_per_x, v_per_y;
    uint32_t palette;   /* Bytes before the list's end */
    uint32_t texels[2]; /* A pointer, stored so that a list has the same size on every target */
} TextureMap;

/* The mix, from 0 to 256, on the figure's top row, and its change for each row below. */
typedef struct {
    Color from, to;
    float mix, mix_step;
} Gradient;

typedef struct {
    int16_t x, y, dot;
    uint8_t italic, length;
} TextPlace;

/* The sprite's column and row at the figure's first pixel, and their steps, in 16.16. */
typedef struct {
    int16_t left, right;
    int32_t u, u_step, v, v_step;
    uint32_t pixels[2]; /* A pointer, as in a TextureMap */
    int32_t stride;
    SpriteTint tint;
} SpritePlace;

/* A smooth list stores rectangles and strips as polygons, and gives a gradient or a sprite corners
 * too. Each of its figures has every row that it touches and, unless it is a viewport, ends in a
 * SmoothTail. */
typedef struct {
    Color color;
    int16_t lowest; /* The y of its lowest Corner */
} SmoothTail;

/* After the corners. The mix, from 0 to 256, is `mix + mix_step * row`. */
typedef Gradient SmoothGradient;

/* After the corners. At (x, y) in the picture, the sprite's column is `(x - from.x) * scale.x`. */
typedef struct {
    Point from, scale;
    uint32_t pixels[2]; /* A pointer, as in a TextureMap */
    int32_t stride;
    int16_t width, height;
    SpriteTint tint;
} SmoothSprite;

/* In place of a TextPlace. */
typedef struct {
    Point at;
    float dot;
    uint8_t italic, length;
} SmoothText;

/* A whole list within this one's borrowed memory. */
typedef struct GfxViewport {
    int16_t left, top, width, height;
    uint32_t start, next, end; /* Bytes before the outer list's end */
} Viewport;

static inline const Group *group_next(const Group *group)
{
    return (const Group *)((const uint8_t *)group + group->size);
}

static inline const Figure *figure_next(const Figure *figure)
{
    return (const Figure *)((const uint32_t *)figure + figure->words);
}

static inline const uint8_t *map_texels(const TextureMap *map)
{
    const uint8_t *texels;
    __builtin_memcpy((void *)&texels, __builtin_assume_aligned(map->texels, 4), sizeof texels);
    return texels;
}

static inline const Rgb565 *sprite_pixels(const uint32_t stored[2])
{
    const Rgb565 *pixels;
    __builtin_memcpy((void *)&pixels, __builtin_assume_aligned(stored, 4), sizeof pixels);
    return pixels;
}

static inline Color sprite_tinted(Rgb565 pixel, SpriteTint tint)
{
    Color lit = color_light(color_from_rgb565(pixel), tint.light);
    return color_mix(lit, tint.haze, tint.haze_amount);
}

static inline FigureKind figure_kind(const Figure *figure)
{
    return figure->style & STYLE_KIND;
}

static inline int figure_transparency(const Figure *figure)
{
    return figure->style >> STYLE_TRANSPARENCY_SHIFT;
}

/* The number of corners or stripes, given the size of what else follows the figure's header. */
static inline int figure_items(const Figure *figure, size_t others)
{
    return figure->words - (int)((sizeof(Figure) + others) / 4);
}

static inline size_t tail_size(const DrawList *list)
{
    return gfx_is_smooth(list) ? sizeof(SmoothTail) : 0;
}

static inline const SmoothTail *figure_tail(const Figure *figure)
{
    return (const SmoothTail *)figure_next(figure) - 1;
}

/* The number of corners of a smooth list's figure that is neither text nor a viewport. */
static inline int smooth_corner_count(const Figure *figure)
{
    static const uint8_t after_corners[STYLE_KIND + 1] = {
        [FIGURE_TEXTURED] = sizeof(TextureMap),
        [FIGURE_GRADIENT] = sizeof(SmoothGradient),
        [FIGURE_SPRITE] = sizeof(SmoothSprite),
    };
    return figure_items(figure, after_corners[figure_kind(figure)] + sizeof(SmoothTail));
}

/* The first pixel whose centre is not before the coordinate, kept between 0 and `most`. */
static inline int pixel_from(float coordinate, int most)
{
    if (!(coordinate > 0))
        return 0;
    if (coordinate >= (float)most)
        return most;
    return -floor_to_int(0.5f - coordinate);
}

static inline size_t bytes_in_use(const DrawList *list)
{
    return (size_t)((list->next - list->start) + (list->end - list->limit));
}

/* Before memory is freed. `more` bytes are in use beside the list's own. */
static inline void note_peak(DrawList *list, size_t more)
{
    if (bytes_in_use(list) + more > list->peak)
        list->peak = bytes_in_use(list) + more;
}

/* Sets where the last group must end: at its own budget, or where the memory does. */
static inline void limit_group(DrawList *list)
{
    uint8_t *group = (uint8_t *)list->group;
    if (!group)
        list->group_limit = list->next;
    else
        list->group_limit = list->limit - group < GROUP_BYTES ? list->limit : group + GROUP_BYTES;
}

/* Drops far figures until at least `size` bytes are free. If that cannot be done it drops none,
 * counts an overflow, and returns false. */
bool gfx_make_room(DrawList *list, size_t size);

/* Appends a figure with `size` bytes after its header, and returns those, or NULL if there is no
 * room. It must have rows, and they must lie within the picture. */
GFX_INLINE void *append_figure(DrawList *list, int style, Color color, int top, int bottom,
                               size_t size)
{
    size += sizeof(Figure);
    uint8_t *at = list->next;
    Group *group = list->group;
    if (__builtin_expect(list->group_limit - at < (ptrdiff_t)size, 0)) {
        size_t room = (size_t)(list->limit - at);
        if (room < size + sizeof(Group))
            return NULL;
        list->group_limit = at + (room < GROUP_BYTES ? room : GROUP_BYTES);
        list->group = group = (Group *)at;
        group->top = (int16_t)top;
        group->bottom = (int16_t)bottom;
        at += sizeof(Group);
    }
    list->next = at + size;
    group->size = (uint32_t)(at + size - (uint8_t *)group);
    if (top < group->top)
        group->top = (int16_t)top;
    if (bottom > group->bottom)
        group->bottom = (int16_t)bottom;

    OPAQUE(top); /* Or each is first narrowed to 16 bits, for all of its stores. */
    OPAQUE(bottom);
    Figure *figure = (Figure *)at;
    figure->style = (uint8_t)((color >> 24 & 3) << STYLE_TRANSPARENCY_SHIFT | (uint32_t)style);
    figure->words = (uint8_t)(size / 4);
    figure->color = color_to_rgb565(color);
    figure->top = (int16_t)top;
    figure->bottom = (int16_t)bottom;
    return figure + 1;
}

/* Makes room, and then appends. */
void *gfx_append_to_full(DrawList *list, int style, Color color, int top, int bottom, size_t size);

/* As append_figure, but it gives NULL for a figure with no rows, and makes room in a full list. */
GFX_INLINE void *record_figure(DrawList *list, int style, Color color, int top, int bottom,
                               size_t size)
{
    if (top >= bottom)
        return NULL;
    void *after = append_figure(list, style, color, top, bottom, size);
    if (__builtin_expect(!after, 0))
        return gfx_append_to_full(list, style, color, top, bottom, size);
    return after;
}

/* The list that a FIGURE_VIEWPORT stands for, to be painted. */
DrawList gfx_viewport_list(const DrawList *list, const Viewport *viewport);

/* Appends a triangle's corners and room for its map, which it returns; or NULL if nothing of the
 * triangle shows. */
TextureMap *gfx_record_textured_outline(DrawList *list, const Point corners[3]);

/* The same for a polygon of any kind, with `extra` bytes after its corners. */
void *gfx_record_outline(DrawList *list, FigureKind kind, Color color, const Point *corners,
                         int count, size_t extra);

/* The same for a rectangle, which must have its corners in that order. */
void *gfx_record_box(DrawList *list, FigureKind kind, Color color, Point top_left,
                     Point bottom_right, size_t extra);
