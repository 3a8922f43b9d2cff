/* Two layers of skyline. Each is a ring of cells whose shapes come from their numbers, so it slides
 * for ever with no seam and nothing is stored. */
#include "base/random.h"
#include "base/shorthand.h"
#include "race/draw/backdrop.h"

typedef struct {
    DrawList *list;
    const RacePalette *palette;
    float unit;
    Color lit, shade, snow, snow_shade;
    /* Of the cell in hand, in pixels */
    float x, width, base, height;
    uint32_t bits;
} SkylineCell;

/* Corners are shares of the cell's width from its middle, and of its height. */
static void facet(const SkylineCell *cell, const Point *shares, int count, Color color)
{
    Point corners[8];
    for (int i = 0; i < count; i++)
        corners[i] =
            (Point){cell->x + shares[i].x * cell->width, cell->base - shares[i].y * cell->height};
    gfx_polygon(cell->list, corners, count, color);
}

static void draw_tower(const SkylineCell *cell)
{
    DrawList *list = cell->list;
    float unit = cell->unit, top = cell->base - cell->height;
    float half = cell->width * (0.36f + (float)(cell->bits >> 12 & 7) * 0.025f);
    float left = cell->x - half, edge = cell->x + half * 0.45f;
    gfx_rectangle(list, (Point){left, top}, (Point){edge, cell->base}, cell->lit);
    gfx_rectangle(list, (Point){edge, top}, (Point){cell->x + half, cell->base}, cell->shade);
    if (cell->bits >> 15 & 1) {
        float wide = cell->bits >> 16 & 1 ? unit / 2 : half / 2;
        float high = cell->height * (cell->bits >> 16 & 1 ? 0.2f : 0.09f);
        gfx_rectangle(list, (Point){cell->x - wide, top - high}, (Point){cell->x + wide, top},
                      cell->lit);
    }
    Color glass = color_mix(color_mix(cell->lit, cell->palette->air.horizon, 100), 0xFFE098,
                            cell->palette->lamps * 3 / 4);
    uint32_t lit = hash_scatter(cell->bits);
    for (int floor = 1; floor < 8 && (float)(floor * 4 + 4) * unit < cell->height;
         floor++, lit >>= 4) {
        float x = left + (float)(2 + (lit & 3)) * unit, y = top + (float)(floor * 4 - 1) * unit;
        if (lit & 12)
            gfx_rectangle(
                list, (Point){x, y},
                (Point){min_float(x + (float)(lit >> 2 & 3) * 1.6f * unit, edge), y + unit}, glass);
    }
}

static void draw_peak(const SkylineCell *cell, bool snow)
{
    float ridge = (float)(cell->bits >> 12 & 7) * 0.05f - 0.05f;
    facet(cell, (Point[]){{-1.1f, 0}, {0, 1}, {ridge, 0}}, 3, cell->lit);
    facet(cell, (Point[]){{ridge, 0}, {0, 1}, {1.1f, 0}}, 3, cell->shade);
    if (!snow)
        return;
    Point knee = {ridge * 0.42f, 0.58f};
    facet(cell, (Point[]){{-0.385f, 0.65f}, {0, 1}, {-0.15f, 0.72f}}, 3, cell->snow);
    facet(cell, (Point[]){{-0.15f, 0.72f}, {0, 1}, knee}, 3, cell->snow);
    facet(cell, (Point[]){knee, {0, 1}, {0.17f, 0.74f}}, 3, cell->snow_shade);
    facet(cell, (Point[]){{0.17f, 0.74f}, {0, 1}, {0.35f, 0.68f}}, 3, cell->snow_shade);
}

static void draw_mesa(const SkylineCell *cell)
{
    float half = 0.1f + (float)(cell->bits >> 12 & 7) * 0.045f, foot = half + 0.04f;
    float edge = half * 0.4f;
    facet(cell, (Point[]){{-foot, 0.4f}, {-half, 1}, {edge, 1}, {edge, 0.4f}}, 4, cell->lit);
    facet(cell, (Point[]){{edge, 0.4f}, {edge, 1}, {half, 1}, {foot, 0.4f}}, 4, cell->shade);
    facet(cell, (Point[]){{-foot - 0.4f, 0}, {-foot, 0.4f}, {edge, 0.4f}, {foot, 0}}, 4,
          color_mix(cell->lit, cell->palette->air.horizon, 40));
    facet(cell, (Point[]){{foot, 0}, {edge, 0.4f}, {foot, 0.4f}, {foot + 0.4f, 0}}, 4, cell->shade);
}

static void draw_hill(const SkylineCell *cell)
{
    static const Point outline[] = {{-1.1f, 0},    {-0.6f, 0.62f}, {-0.3f, 0.9f}, {0, 1},
                                    {0.3f, 0.92f}, {0.6f, 0.66f},  {1.1f, 0}};
    facet(cell, outline, COUNT_OF(outline), cell->bits >> 12 & 1 ? cell->lit : cell->shade);
}

static void draw_layer(DrawList *list, const RacePalette *palette, const Backdrop *backdrop,
                       const SkylineLayer *layer)
{
    Color haze = color_mix(palette->air.fog, palette->air.sky, 64);
    Color own = color_light(layer->color, palette->air.light);
    Color snow = color_light(0xFFFFFF, color_mix(palette->air.light, 0xFFFFFF, 50));
    SkylineCell cell = {
        .list = list, .palette = palette, .unit = backdrop->unit, .base = backdrop->base};
    cell.width = (float)layer->cell_width * cell.unit;
    cell.lit = color_mix(own, haze, layer->haze);
    cell.shade = color_mix(color_light(own, 0xA8B0D0), haze, layer->haze);
    cell.snow = color_mix(snow, haze, layer->haze / 3);
    cell.snow_shade = color_mix(color_light(snow, 0xB8C8F0), haze, layer->haze / 2);

    float left = backdrop_left(list, backdrop, (float)(layer->cell_width * layer->cells));
    int first = floor_to_int(left / (float)layer->cell_width) - 1;
    int count = (int)((float)list->width / cell.width) + 4, floor = list->floor;
    /* Odd cells stand in front of even ones, whatever cell the picture starts with. */
    for (int pass = 0; pass < 2; pass++) {
        for (int number = first; number < first + count; number++) {
            int index = (number + 8 * layer->cells) % layer->cells;
            cell.bits = hash_add(layer->color, (uint32_t)index);
            if (index % 2 != pass || cell.bits % 100 < layer->gap_percent)
                continue;
            float shift = (float)(cell.bits >> 17 & 15) / 40;
            cell.x = (((float)number + shift) * (float)layer->cell_width - left) * cell.unit;
            cell.height = lerp(layer->lowest, layer->highest, (float)(cell.bits >> 24) / 255) *
                          backdrop->risen * cell.unit;
            float reach = cell.width * (layer->relief == RELIEF_TOWERS ? 0.55f : 1.1f);
            list->floor = min_int(
                floor, occlusion_floor(backdrop->occlusion, list, cell.x - reach, cell.x + reach));
            if (cell.base - 1.2f * cell.height >= (float)list->floor || cell.x + reach < 0)
                continue;
            if (layer->relief == RELIEF_TOWERS)
                draw_tower(&cell);
            else if (layer->relief == RELIEF_MESAS)
                draw_mesa(&cell);
            else if (layer->relief == RELIEF_HILLS)
                draw_hill(&cell);
            else
                draw_peak(&cell, layer->relief == RELIEF_SNOW_PEAKS);
        }
    }
    list->floor = floor;
}

void draw_skyline(DrawList *list, const RacePalette *palette, const Backdrop *backdrop)
{
    draw_layer(list, palette, backdrop, &landscape_get(backdrop->landscape)->skyline[0]);
    draw_layer(list, palette, backdrop, &landscape_get(backdrop->landscape)->skyline[1]);
    gfx_rectangle(list, (Point){0, backdrop->base},
                  (Point){(float)list->width, (float)list->height},
                  color_mix(palette->inks[INK_SEA], palette->air.fog, 170));
}
