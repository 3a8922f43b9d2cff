/* Two layers of skyline. Each is a ring of cells whose shapes come from their numbers, so it slides
 * for ever with no seam and nothing is stored. */
#include "base/random.h"
#include "base/shorthand.h"
#include "common/frame_size.h"
#include "race/draw/backdrop.h"
#include "race/draw/backdrop_art.h"

#define SHADED 0xA8B0D0 /* The light on a side that is turned from the sun */
#define SHADED_SNOW 0xB8C8F0
#define ROOM_LIGHT 0xFFE098

/* How far a shape reaches, as shares of its cell: to each side, and up */
#define REACH 1.1f
#define REACH_UP 1.2f

static const struct {
    float narrowest, widest; /* Half widths, as shares of the cell */
    float corner;            /* Where its shaded side begins, as a share of that from its middle */
    float mast, penthouse;   /* Shares of its height */
    float floor;             /* The panel's pixels */
    int most_lit_floors;     /* On a small picture */
} TOWER = {.narrowest = 0.36f,
           .widest = 0.535f,
           .corner = 0.45f,
           .mast = 0.2f,
           .penthouse = 0.09f,
           .floor = 4,
           .most_lit_floors = 7};

enum { WINDOWS_LOST_IN_HAZE = 128 }; /* Unlit, on a small picture */

/* Mist lies at the foot of each layer on a large picture. */
#define MIST_BAND 2.0f
enum { MIST_BANDS = 3, PLAIN_FOG = 170 };

typedef struct {
    DrawList *list;
    bool large;
    float unit;
    Color tones[TONE_COUNT], glass;
    bool shows_windows;
    /* Of the cell in hand, in pixels */
    float x, width, base, height;
    uint32_t bits;
} SkylineCell;

static void draw_tower_windows(const SkylineCell *cell, float left, float right)
{
    float unit = cell->unit, top = cell->base - cell->height;
    float floor_px = TOWER.floor * unit * (cell->large ? 0.6f : 1);
    int floors = (int)(cell->height / floor_px) - 1;
    if (!cell->large)
        floors = min_int(floors, TOWER.most_lit_floors);
    floors = min_int(floors, (int)(((float)cell->list->floor + unit - top) / floor_px));
    uint32_t bits = hash_scatter(cell->bits);
    for (int floor = 1; floor <= floors; floor++, bits = bits >> 4 | bits << 28) {
        float x = left + (float)(1 + bits % 4) * unit, y = top + (float)floor * floor_px - unit;
        float wide = (float)(bits / 4 % 4) * (right - left) / 5;
        if (wide > 0)
            gfx_rectangle(cell->list, (Point){x, y}, (Point){min_float(x + wide, right), y + unit},
                          cell->glass);
    }
}

static void draw_tower(const SkylineCell *cell)
{
    DrawList *list = cell->list;
    float top = cell->base - cell->height;
    float half =
        cell->width * lerp(TOWER.narrowest, TOWER.widest, (float)(cell->bits >> 12 & 7) / 7);
    float left = cell->x - half, corner = cell->x + half * TOWER.corner;
    gfx_rectangle(list, (Point){left, top}, (Point){corner, cell->base}, cell->tones[TONE_LIT]);
    gfx_rectangle(list, (Point){corner, top}, (Point){cell->x + half, cell->base},
                  cell->tones[TONE_SHADE]);
    bool topped = cell->bits >> 15 & 1, mast = cell->bits >> 16 & 1;
    if (topped) {
        float wide = mast ? cell->unit / 2 : half / 2;
        float high = cell->height * (mast ? TOWER.mast : TOWER.penthouse);
        gfx_rectangle(list, (Point){cell->x - wide, top - high}, (Point){cell->x + wide, top},
                      cell->tones[TONE_LIT]);
    }
    if (cell->shows_windows)
        draw_tower_windows(cell, left, corner);
}

static void draw_shape(const SkylineCell *cell, const BackdropArt art)
{
    flat_prop_paint(cell->list, &art[cell->large][cell->bits >> 12 & 1],
                    (Point){cell->x, cell->base}, (Point){cell->width / 100, cell->height / 100},
                    &(FlatColors){.inks = cell->tones});
}

static void draw_cell(const SkylineCell *cell, Relief relief)
{
    if (relief == RELIEF_TOWERS)
        draw_tower(cell);
    else
        draw_shape(cell, relief == RELIEF_MESAS   ? mesa_art
                         : relief == RELIEF_HILLS ? hill_art
                                                  : peak_art);
    if (relief == RELIEF_SNOW_PEAKS)
        draw_shape(cell, snow_cap_art);
}

static void mix_tones(SkylineCell *cell, const RacePalette *palette, const SkylineLayer *layer)
{
    const Atmosphere *air = &palette->air;
    Color haze = color_mix(air->fog, air->sky, 64), own = color_light(layer->color, air->light);
    Color snow = color_mix(air->light, 0xFFFFFF, 50), *tones = cell->tones;
    tones[TONE_LIT] = color_mix(own, haze, layer->haze);
    tones[TONE_SHADE] = color_mix(color_light(own, SHADED), haze, layer->haze);
    tones[TONE_MIDDLE] = color_mix(tones[TONE_LIT], tones[TONE_SHADE], 128);
    tones[TONE_PALE] = color_mix(tones[TONE_LIT], air->horizon, 40);
    tones[TONE_SNOW] = color_mix(snow, haze, layer->haze / 3);
    tones[TONE_SNOW_SHADE] = color_mix(color_light(snow, SHADED_SNOW), haze, layer->haze / 2);
    cell->glass = color_mix(color_mix(tones[TONE_LIT], air->horizon, 100), ROOM_LIGHT,
                            palette->lamps * 3 / 4);
}

static void draw_layer(DrawList *list, const RacePalette *palette, const Backdrop *backdrop,
                       const SkylineLayer *layer)
{
    SkylineCell cell = {list, frame_is_large(list), backdrop->unit, .base = backdrop->base};
    cell.width = (float)layer->cell_width * cell.unit;
    cell.shows_windows = cell.large || palette->lamps > 0 || layer->haze < WINDOWS_LOST_IN_HAZE;
    mix_tones(&cell, palette, layer);

    float left = backdrop_left(list, backdrop, (float)(layer->cell_width * layer->cells));
    float reach = cell.width * (layer->relief == RELIEF_TOWERS ? TOWER.widest : REACH);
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
            if (cell.x + reach < 0 || cell.x - reach > (float)list->width)
                continue;
            list->floor = min_int(
                floor, occlusion_floor(backdrop->occlusion, list, cell.x - reach, cell.x + reach));
            if (cell.base - REACH_UP * cell.height < (float)list->floor)
                draw_cell(&cell, layer->relief);
        }
    }
    list->floor = floor;
}

void draw_skyline(DrawList *list, const RacePalette *palette, const Backdrop *backdrop)
{
    const SkylineLayer *layers = landscape_get(backdrop->landscape)->skyline;
    float width = (float)list->width, base = backdrop->base;
    Color land = color_mix(palette->inks[INK_FIELD], palette->inks[INK_SEA], palette->sea);
    Color plain = color_mix(land, palette->air.fog, PLAIN_FOG);
    draw_layer(list, palette, backdrop, &layers[0]);
    draw_layer(list, palette, backdrop, &layers[1]);
    for (int band = 1; band <= MIST_BANDS && frame_is_large(list); band++)
        gfx_rectangle(list, (Point){0, base - (float)band * MIST_BAND * backdrop->unit},
                      (Point){width, base}, plain | ALPHA_25);
    gfx_rectangle(list, (Point){0, base}, (Point){width, (float)list->height}, plain);
}
