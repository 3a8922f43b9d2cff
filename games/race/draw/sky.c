#include "base/random.h"
#include "base/shorthand.h"
#include "race/draw/backdrop.h"

/* In units. What is farther has the shorter way round, and so slides less. */
#define SKY_HIGH 108.0f
#define SKY_PERIOD 720.0f
enum { STAR_CELL = 12, CLOUD_CELL = 120 };

static void draw_stars(DrawList *list, const RacePalette *palette, const Backdrop *backdrop)
{
    float unit = backdrop->unit, left = backdrop_left(list, backdrop, SKY_PERIOD);
    float size = max_float(unit * 0.6f, 1);
    int cells = (int)(SKY_PERIOD / STAR_CELL);
    for (int cell = floor_to_int(left / STAR_CELL);; cell++) {
        uint32_t bits = hash_scatter((uint32_t)((cell + 8 * cells) % cells) + 77);
        float x = ((float)(cell * STAR_CELL + (int)(bits % STAR_CELL)) - left) * unit;
        if (x > (float)list->width)
            return;
        float y = backdrop->horizon * (float)(bits >> 8 & 255) * (0.72f / 256);
        int bright = palette->night * (int)(96 + (bits >> 16) % 160) >> 8;
        gfx_rectangle(list, (Point){x, y}, (Point){x + size, y + size},
                      color_mix(palette->air.sky, 0xFFFFFF, bright));
    }
}

/* The column of something so far away that it comes round twice in a turn of the skyline. */
static float far_column(const DrawList *list, const Backdrop *backdrop, float bearing)
{
    float period = max_float(SKY_PERIOD / 1.5f, (float)list->width / backdrop->unit + 120);
    float turn = bearing - 2 * backdrop->heading;
    return (float)list->width / 2 +
           (turn - (float)floor_to_int(turn) - 0.5f) * period * backdrop->unit;
}

static void draw_orb(DrawList *list, Point centre, float radius, float unit, Color halo,
                     Color color)
{
    gfx_ellipse(list, centre, radius + 9 * unit, radius + 9 * unit,
                color_mix(halo, color, 70) | ALPHA_50);
    gfx_ellipse(list, centre, radius + 4 * unit, radius + 4 * unit, color_mix(halo, color, 110));
    gfx_ellipse(list, centre, radius, radius, color);
}

/* Small and high by day; it swells as it sinks, and spends the night behind the skyline. */
static void draw_sun(DrawList *list, const RacePalette *palette, const Backdrop *backdrop)
{
    float unit = backdrop->unit, low = (float)palette->sunset / 256,
          gone = (float)palette->night / 256;
    Point centre = {far_column(list, backdrop, 0.62f),
                    backdrop->horizon - (72 - 34 * low - 132 * gone) * unit};
    draw_orb(
        list, centre, (10 + 20 * low + 14 * gone) * unit, unit,
        color_mix(palette->air.sky, palette->air.horizon, (palette->sunset + palette->night) / 2),
        color_mix(0xFFFCE0, 0xFFF0A0, palette->sunset + palette->night));
}

static void draw_moon(DrawList *list, const RacePalette *palette, const Backdrop *backdrop)
{
    static const float craters[][3] = {{-3.5f, -2.5f, 2.6f}, {3, 3.5f, 2}, {4, -3, 1.2f}};
    float unit = backdrop->unit;
    Point centre = {far_column(list, backdrop, 0.45f),
                    backdrop->horizon - (float)(palette->night - 64) * 0.36f * unit};
    draw_orb(list, centre, 10 * unit, unit, palette->air.sky,
             color_mix(palette->air.sky, 0xE8F0FF, palette->night));
    for (int i = 0; i < COUNT_OF(craters); i++)
        gfx_ellipse(list, (Point){centre.x + craters[i][0] * unit, centre.y + craters[i][1] * unit},
                    craters[i][2] * unit, craters[i][2] * unit,
                    color_mix(palette->air.sky, 0xB0C0E8, palette->night));
}

/* A mound on a flat base. */
static void draw_puff(DrawList *list, Point foot, float half_width, float height, Color color)
{
    static const Point outline[] = {{-1, 0},   {-0.9f, 0.45f}, {-0.6f, 0.83f}, {-0.2f, 1},
                                    {0.2f, 1}, {0.6f, 0.83f},  {0.9f, 0.45f},  {1, 0}};
    Point corners[COUNT_OF(outline)];
    for (int i = 0; i < COUNT_OF(outline); i++)
        corners[i] = (Point){foot.x + outline[i].x * half_width, foot.y - outline[i].y * height};
    gfx_polygon(list, corners, COUNT_OF(corners), color);
}

static void draw_clouds(DrawList *list, const RacePalette *palette, const Backdrop *backdrop)
{
    float unit = backdrop->unit, left = backdrop_left(list, backdrop, SKY_PERIOD + CLOUD_CELL);
    int cells = (int)(SKY_PERIOD / CLOUD_CELL) + 1;
    float tall = lerp(1, 0.45f, (float)(palette->sunset + palette->night) / 256);
    for (int cell = floor_to_int(left / CLOUD_CELL) - 1;
         ((float)(cell * CLOUD_CELL) - left - 40) * unit < (float)list->width; cell++) {
        uint32_t bits = hash_scatter((uint32_t)((cell + 8 * cells) % cells) + 5);
        float size = (0.7f + (float)(bits >> 20 & 15) / 24) * unit;
        Point foot = {((float)(cell * CLOUD_CELL + (int)(bits % 60)) - left) * unit,
                      backdrop->horizon - (float)(46 + (bits >> 8) % 40) * unit};
        if ((float)occlusion_floor(backdrop->occlusion, list, foot.x - 31 * size,
                                   foot.x + 31 * size) < foot.y - 12 * size)
            continue;
        Color shade = color_mix(palette->air.cloud, palette->air.sky, 70);
        float side = bits >> 28 & 1 ? size : -size;
        draw_puff(list, (Point){foot.x + 14 * side, foot.y}, 17 * size, 7 * size * tall, shade);
        draw_puff(list, foot, 11 * size, 12 * size * tall, palette->air.cloud);
        draw_puff(list, (Point){foot.x - 12 * side, foot.y}, 14 * size, 6 * size * tall,
                  palette->air.cloud);
    }
}

void draw_sky(DrawList *list, const RacePalette *palette, const Backdrop *backdrop)
{
    float horizon = backdrop->horizon, width = (float)list->width;
    float middle = horizon - 0.45f * SKY_HIGH * backdrop->unit;
    gfx_gradient(list, min_float(horizon - SKY_HIGH * backdrop->unit, 0), middle,
                 palette->air.zenith, palette->air.sky);
    gfx_gradient(list, middle, horizon, palette->air.sky, palette->air.horizon);
    gfx_rectangle(list, (Point){0, horizon}, (Point){width, backdrop->base}, palette->air.horizon);
    if (palette->night > 0) {
        draw_stars(list, palette, backdrop);
        draw_moon(list, palette, backdrop);
    }
    if (palette->night < 256)
        draw_sun(list, palette, backdrop);
    draw_clouds(list, palette, backdrop);
}
