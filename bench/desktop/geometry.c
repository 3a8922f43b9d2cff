#include "bench/desktop/geometry.h"

#include <stdlib.h>

#include "gfx/record.h"

static SDL_Vertex vertex(float x, float y, Color color)
{
    return (SDL_Vertex){.position = {x, y},
                        .color = {(float)(color >> 16 & 255) / 255, (float)(color >> 8 & 255) / 255,
                                  (float)(color & 255) / 255, 1 - (float)(color >> 24) / 4}};
}

static Color color_of(const Figure *figure)
{
    return color_from_rgb565(figure->color) | (Color)figure_transparency(figure) << 24;
}

static void add_fan(Geometry *geometry, Paint paint, const SDL_Vertex *corners, int count)
{
    if (geometry->vertex_count + 3 * count > GEOMETRY_MAX_VERTICES ||
        geometry->batch_count == GEOMETRY_MAX_BATCHES) {
        SDL_Log("bench_desktop: a frame has too many triangles");
        exit(1);
    }
    if (!geometry->batch_count || geometry->batches[geometry->batch_count - 1].paint != paint)
        geometry->batches[geometry->batch_count++] = (Batch){paint, geometry->vertex_count, 0};
    for (int i = 2; i < count; i++) {
        geometry->vertices[geometry->vertex_count++] = corners[0];
        geometry->vertices[geometry->vertex_count++] = corners[i - 1];
        geometry->vertices[geometry->vertex_count++] = corners[i];
        geometry->batches[geometry->batch_count - 1].count += 3;
    }
}

/* The sides run from left[0] and right[0] on the figure's top edge to [1] on its bottom edge. */
static void add_rows(Geometry *geometry, const Figure *figure, const float left[2],
                     const float right[2], Color top, Color bottom)
{
    SDL_Vertex corners[] = {vertex(left[0], figure->top, top), vertex(right[0], figure->top, top),
                            vertex(right[1], figure->bottom, bottom),
                            vertex(left[1], figure->bottom, bottom)};
    add_fan(geometry, figure_transparency(figure) ? PAINT_BLENDED : PAINT_OPAQUE, corners, 4);
}

static void take_texture(Geometry *geometry, const DrawList *list, const TextureMap *map)
{
    const uint8_t *texels = map_texels(map);
    const Rgb565 *palette = (const Rgb565 *)(list->end - map->palette);
    for (int i = 0; i < TEXTURE_SIZE * TEXTURE_SIZE; i++)
        geometry->texture[i] = color_from_rgb565(palette[texels[i] / 2]);
    geometry->textured = true;
}

static float texture_coordinate(uint32_t origin, uint32_t per_x, uint32_t per_y, SDL_FPoint at)
{
    double place = origin + (int32_t)per_x * (at.x - 0.5) + (int32_t)per_y * (at.y - 0.5);
    return (float)(uint32_t)(int64_t)place / 4294967296.0f;
}

/* A small figure's map in the form that the others have. It is exact at pixel (x, y). */
static TextureMap widen(const TextureMap *small, uint32_t x, uint32_t y)
{
    TextureMap map = *small;
    uint32_t uv = small->uv + small->uv_per_x * x + small->uv_per_y * y;
    map.u_per_x = small->uv_per_x << 16;
    map.u_per_y = small->uv_per_y << 16;
    map.v_per_x = (small->uv_per_x + 0x8000) & 0xFFFF0000;
    map.v_per_y = (small->uv_per_y + 0x8000) & 0xFFFF0000;
    map.u = (uv << 16) - map.u_per_x * x - map.u_per_y * y;
    map.v = uv - map.v_per_x * x - map.v_per_y * y;
    return map;
}

static void add_outline(Geometry *geometry, const DrawList *list, const Figure *figure)
{
    bool textured = figure_kind(figure) == FIGURE_TEXTURED;
    int count = figure_items(figure, textured ? sizeof(TextureMap) : 0);
    const Corner *stored = (const Corner *)(figure + 1);
    const TextureMap *map = (const TextureMap *)(stored + count);
    TextureMap widened;
    if (figure->style == FIGURE_TEXTURED && !gfx_is_smooth(list)) {
        widened =
            widen(map, (uint32_t)((stored->x >> list->shift) - list->guard), (uint32_t)figure->top);
        map = &widened;
    }
    SDL_Vertex corners[2 * GFX_MAX_CORNERS];
    float offset = 0.5f - (float)list->guard;
    for (int i = 0; i < count; i++) {
        corners[i] = vertex((float)stored[i].x / list->grid + offset,
                            (float)stored[i].y / list->grid + offset,
                            textured ? 0xFFFFFF : color_of(figure));
        if (textured)
            corners[i].tex_coord = (SDL_FPoint){
                texture_coordinate(map->u, map->u_per_x, map->u_per_y, corners[i].position),
                texture_coordinate(map->v, map->v_per_x, map->v_per_y, corners[i].position)};
    }
    if (textured && !geometry->textured)
        take_texture(geometry, list, map);
    Paint plain = figure_transparency(figure) ? PAINT_BLENDED : PAINT_OPAQUE;
    add_fan(geometry, textured ? PAINT_TEXTURED : plain, corners, count);
}

static void add_strip(Geometry *geometry, const Figure *figure, float width)
{
    const StripSlopes *slopes = (const StripSlopes *)(figure + 1);
    const StoredStripe *stripes = (const StoredStripe *)(slopes + 1);
    int count = figure_items(figure, sizeof *slopes);
    float left[2] = {0, 0}, right[2];
    for (int i = 0; i < count; i++) {
        for (int edge = 0; edge < 2; edge++) {
            float down = (float)(edge * (figure->bottom - figure->top)) - 0.5f;
            float x = slopes->x + slopes->x_step * down +
                      (slopes->scale + slopes->scale_step * down) * (float)stripes[i].until;
            right[edge] = i < count - 1 ? x : max_float(width, left[edge]);
            left[edge] = i > 0 ? left[edge] : min_float(0, right[edge]);
        }
        Color color = color_from_rgb565(stripes[i].color);
        if (max_float(right[0], right[1]) > 0 && min_float(left[0], left[1]) < width)
            add_rows(geometry, figure, left, right, color, color);
        SDL_memcpy(left, right, sizeof left);
    }
}

static Color gradient_color(const Gradient *gradient, int rows_down)
{
    float mix = gradient->mix + gradient->mix_step * (float)rows_down;
    return color_mix(gradient->from, gradient->to, (int)clamp_float(mix, 0, 256));
}

static void add_figure(Geometry *geometry, const DrawList *list, const Figure *figure)
{
    float width = (float)list->width;
    if (figure_kind(figure) == FIGURE_POLYGON || figure_kind(figure) == FIGURE_TEXTURED) {
        add_outline(geometry, list, figure);
    } else if (figure_kind(figure) == FIGURE_STRIP) {
        add_strip(geometry, figure, width);
    } else if (figure_kind(figure) == FIGURE_RECTANGLE) {
        const Columns *columns = (const Columns *)(figure + 1);
        add_rows(geometry, figure, (float[]){columns->left, columns->left},
                 (float[]){columns->right, columns->right}, color_of(figure), color_of(figure));
    } else if (figure_kind(figure) == FIGURE_GRADIENT) {
        const Gradient *gradient = (const Gradient *)(figure + 1);
        add_rows(geometry, figure, (float[]){0, 0}, (float[]){width, width},
                 gradient_color(gradient, 0),
                 gradient_color(gradient, figure->bottom - figure->top));
    }
}

void geometry_from_list(Geometry *geometry, const DrawList *list)
{
    geometry->vertex_count = geometry->batch_count = 0;
    geometry->textured = false;
    for (const Group *group = (const Group *)list->start; group != (const Group *)list->next;
         group = group_next(group))
        for (const Figure *figure = (const Figure *)(group + 1);
             figure != (const Figure *)group_next(group); figure = figure_next(figure))
            add_figure(geometry, list, figure);
}
