/* All that lies beyond the ridge: the sky, two ranges, the valley floor, and a sea of cloud with
 * peaks standing in it. */
#include "slope/draw/ridge.h"
#include "slope/draw/vista.h"

static const float CLOUD_LINE = -0.17f; /* Where the sea of cloud hides the valley */

static void paint_star(const Vista *vista, Lot lot)
{
    Point at = vista_point(vista, lot.x, 0.12f + 0.5f * lot.a * lot.a);
    float size = max_float(vista->scale * (0.002f + 0.004f * lot.b), 1);
    gfx_rectangle(
        vista->list, at, (Point){at.x + size, at.y + size},
        color_mix(vista->inks[INK_HORIZON], vista->inks[INK_STAR], 100 + (int)(156 * lot.c)));
}

static bool is_night(const Vista *vista)
{
    return (vista->inks[INK_STAR] >> 8 & 255) > 0xC0;
}

static void paint_village(const Vista *vista, Lot lot)
{
    float size = max_float(vista->scale * 0.004f, 1), down = 0.04f + 0.08f * lot.a;
    for (int i = 0; i < 5; i++) {
        Lot house = vista_lot((uint32_t)(lot.b * 255), i);
        Point at = vista_point(vista, lot.x + down * house.a, -down * (1 + 0.2f * house.b));
        gfx_rectangle(vista->list, at, (Point){at.x + size, at.y + size}, vista->inks[INK_LAMP]);
    }
}

static const Point dome[] = {{-1, 0},         {1, 0},          {0.96f, 0.28f},  {0.84f, 0.54f},
                             {0.65f, 0.76f},  {0.42f, 0.91f},  {0.14f, 0.99f},  {-0.14f, 0.99f},
                             {-0.42f, 0.91f}, {-0.65f, 0.76f}, {-0.84f, 0.54f}, {-0.96f, 0.28f}};

static void paint_cloud(const Vista *vista, Lot lot)
{
    float size = 0.05f + 0.04f * lot.b, y = 0.15f + 0.22f * lot.a;
    Color color = vista->inks[INK_CLOUD];
    STAMP(vista, dome, ((Point){lot.x, y}), ((Point){2.2f * size, 0.24f * size}), color);
    STAMP(vista, dome, ((Point){lot.x - 0.4f * size, y}), ((Point){0.75f * size, 0.7f * size}),
          color);
    STAMP(vista, dome, ((Point){lot.x + 0.6f * size, y}), ((Point){0.65f * size, 0.48f * size}),
          color);
}

/* Its right side is lit. The colours are: shade, lit, and snow in shade and lit. */
static void paint_mountain(const Vista *vista, Point foot, Point size, float skew,
                           const Color colors[4])
{
    const Point whole[] = {{-1, 0}, {1, 0}, {0.4f, 0.64f}, {0, 1}, {-0.36f, 0.68f}};
    const Point lit[] = {{skew, 0}, {1, 0}, {0.4f, 0.64f}, {0, 1}, {-0.08f, 0.55f}};
    const Point cap[] = {{0, 1}, {-0.36f, 0.68f}, {-0.06f, 0.62f}};
    const Point lit_cap[] = {{0, 1}, {-0.06f, 0.66f}, {0.12f, 0.54f}, {0.33f, 0.7f}};
    STAMP(vista, whole, foot, size, colors[0]);
    STAMP(vista, lit, foot, size, colors[1]);
    if (colors[2] != colors[0]) {
        STAMP(vista, cap, foot, size, colors[2]);
        STAMP(vista, lit_cap, foot, size, colors[3]);
    }
}

static void paint_far_range(const Vista *vista, Lot lot)
{
    const Color *inks = vista->inks;
    float height = 0.1f + 0.12f * lot.a;
    Color colors[4] = {color_mix(inks[INK_RANGE], inks[INK_HORIZON], 70),
                       color_mix(inks[INK_RANGE_LIT], inks[INK_HORIZON], 60),
                       color_mix(inks[INK_RANGE_LIT], inks[INK_SNOW], 90), inks[INK_SNOW]};
    paint_mountain(vista, (Point){lot.x, -0.005f},
                   (Point){0.13f + height * (0.4f + 0.3f * lot.b), height}, 0.1f + 0.4f * lot.c,
                   colors);
}

static void paint_foothill(const Vista *vista, Lot lot)
{
    const Color *inks = vista->inks;
    Color colors[4] = {inks[INK_RANGE], color_mix(inks[INK_RANGE], inks[INK_RANGE_LIT], 170),
                       inks[INK_RANGE], 0};
    paint_mountain(vista, (Point){lot.x, -0.018f - 0.014f * lot.c},
                   (Point){0.12f + 0.08f * lot.b, 0.04f + 0.04f * lot.a}, 0.3f, colors);
}

static void paint_field(const Vista *vista, Lot lot)
{
    static const Point field[] = {{-1, 0.1f}, {-0.2f, -1}, {1, -0.2f}, {0.3f, 1}};
    float down = 0.035f + 0.12f * lot.a;
    STAMP(vista, field, ((Point){lot.x, -down}),
          ((Point){down * (0.7f + 0.6f * lot.b), down * 0.13f}),
          color_mix(vista->inks[INK_VALLEY], vista->inks[INK_FIELD], 110 + (int)(146 * lot.c)));
}

/* Each winds out of the hills and widens as it comes. */
static void paint_river(const Vista *vista, Lot lot)
{
    Point last = {lot.x, -0.015f};
    for (int i = 1; i <= 9; i++) {
        Point at = {lot.x + sine(lot.a * TURN + (float)i * 1.15f) * 0.02f * (float)i,
                    last.y * 1.14f - 0.008f};
        float from = 0.004f - last.y * 0.42f, to = 0.004f - at.y * 0.42f;
        Point reach[] = {
            {last.x - from, last.y}, {last.x + from, last.y}, {at.x + to, at.y}, {at.x - to, at.y}};
        STAMP(vista, reach, ((Point){0, 0}), ((Point){1, 1}), vista->inks[INK_WATER]);
        last = at;
    }
}

static void paint_far_bank(const Vista *vista, Lot lot)
{
    float size = 0.1f + 0.08f * lot.a;
    STAMP(vista, dome, ((Point){lot.x, CLOUD_LINE - 0.005f}),
          ((Point){size, (0.22f + 0.22f * lot.b) * size}),
          color_mix(vista->inks[INK_MIST], vista->inks[INK_CLOUD], 200));
}

static void paint_near_bank(const Vista *vista, Lot lot)
{
    float size = 0.13f + 0.08f * lot.a;
    STAMP(vista, dome, ((Point){lot.x, CLOUD_LINE - 0.005f}), ((Point){size, 0.17f * size}),
          vista->inks[INK_MIST]);
}

static void paint_billow(const Vista *vista, Lot lot)
{
    float down = 0.26f + 0.5f * lot.a * lot.a, size = down * (0.16f + 0.1f * lot.b);
    Color color = color_mix(vista->inks[INK_MIST], vista->inks[INK_CLOUD], 130);
    STAMP(vista, dome, ((Point){lot.x, -down}), ((Point){size, 0.42f * size}), color);
    STAMP(vista, dome, ((Point){lot.x + (lot.c < 0.5f ? size : -size), -down}),
          ((Point){0.7f * size, 0.26f * size}), color);
    STAMP(vista, dome, ((Point){lot.x, -down - 0.003f}), ((Point){1.9f * size, 0.2f * size}),
          vista->inks[INK_MIST]);
}

static void paint_balloon(const Vista *vista, Lot lot)
{
    static const Point basket[] = {{-0.13f, 0}, {0.13f, 0}, {0.16f, 0.22f}, {-0.16f, 0.22f}};
    static const Point bag[] = {{-0.2f, 0.36f}, {0.2f, 0.36f},  {0.85f, 1.35f}, {1, 1.9f},
                                {0.8f, 2.5f},   {0.3f, 2.82f},  {-0.3f, 2.82f}, {-0.8f, 2.5f},
                                {-1, 1.9f},     {-0.85f, 1.35f}};
    Point at = {lot.x, -0.11f + 0.15f * lot.a};
    float size = 0.018f + 0.014f * lot.b;
    const Color *inks = vista->inks;
    Color color = color_mix(inks[lot.c < 0.5f ? INK_DANGER : INK_KERB], inks[INK_MIST], 50);
    STAMP(vista, basket, at, ((Point){size, size}), inks[INK_WOOD]);
    STAMP(vista, bag, at, ((Point){size, size}), color);
    STAMP(vista, bag, at, ((Point){0.58f * size, size}), inks[INK_SUN]);
    STAMP(vista, bag, at, ((Point){0.2f * size, size}), color);
}

/* The sky's gradient is fixed to the picture: if it moved, whole rows would change colour. */
static void paint_sky(const Vista *vista, const Scene *scene)
{
    const Color *inks = vista->inks;
    float width = (float)vista->list->width,
          unit = min_float((float)vista->list->height, 0.75f * width);
    float top = scene->centre.y - 0.5f * unit, bottom = scene->centre.y - 0.24f * unit;
    float lowest =
        max_float(vista_point(vista, vista->from, 0).y, vista_point(vista, vista->to, 0).y);
    gfx_rectangle(vista->list, (Point){0, 0}, (Point){width, top}, inks[INK_SKY]);
    gfx_gradient(vista->list, top, bottom, inks[INK_SKY], inks[INK_HORIZON]);
    gfx_rectangle(vista->list, (Point){0, bottom}, (Point){width, lowest + 1}, inks[INK_HORIZON]);
    if (is_night(vista))
        vista_scatter(vista, 0.04f, 0, paint_star);

    vista_disc(vista, (Point){0.36f, 0.19f}, 0.115f, 0.115f, inks[INK_SUN] + ALPHA_25);
    vista_disc(vista, (Point){0.36f, 0.19f}, 0.08f, 0.08f, inks[INK_SUN]);
    vista_scatter(vista, 0.62f, 0.2f, paint_cloud);
}

/* Peaks that come up out of the cloud and slide past, far to either side. */
static void paint_peaks(const Vista *vista, const Hill *hill)
{
    enum { SLABS_APART = 20, ROWS = 5 };
    const Color *inks = vista->inks;
    uint32_t slab = hill->slope->rider.slab;
    float passed = ((float)(slab % SLABS_APART) + hill->pose.along / SLAB_M) / SLABS_APART;
    for (int i = 2 * ROWS + 1; i >= 2; i--) {
        int row = i / 2;
        Lot lot = vista_lot(vista->seed + (uint32_t)(i & 1), (int)(slab / SLABS_APART) + row);
        float rows = (float)row - passed, z = rows * (SLABS_APART * SLAB_M) + 8;
        float x = (120 + 260 * lot.x) * (i & 1 ? 1.0f : -1.0f);
        float grown = ease((ROWS - 1 - rows) / 2);
        float per_distance = 1 / square_root(x * x + z * z);
        Point foot = {1.15f * arc_tangent(x, z), -(0.13f * z + 105) * per_distance};
        Point size = {(60 + 35 * lot.b) * per_distance, (55 + 55 * lot.a) * per_distance * grown};
        float pixel = 1 / vista->scale;
        foot = (Point){vista_snap(foot.x, pixel), vista_snap(foot.y, pixel)};
        size = (Point){vista_snap(size.x, pixel), vista_snap(size.y, pixel)};
        float left = foot.x - 1.3f * size.x, right = foot.x + 1.3f * size.x, top = foot.y + size.y;
        Point bounds[4] = {vista_point(vista, left, foot.y), vista_point(vista, right, foot.y),
                           vista_point(vista, left, top), vista_point(vista, right, top)};
        if (size.y == 0 || !ridge_cut(hill->scene, &hill->rows[hill->reach], bounds))
            continue;
        int haze = 88 + (int)(rows * 2) * 10;
        Color colors[4] = {inks[INK_ROCK], inks[INK_ROCK_LIT], inks[INK_RANGE_LIT], inks[INK_SNOW]};
        for (int j = 0; j < 4; j++)
            colors[j] = color_mix(colors[j], inks[INK_MIST], haze);
        paint_mountain(vista, foot, size, 0.1f + 0.4f * lot.c, colors);
        for (int j = -1; j <= 1; j += 2)
            STAMP(vista, dome,
                  ((Point){foot.x + 0.56f * size.x * (float)j, foot.y - 0.02f * size.x}),
                  ((Point){0.72f * size.x, size.y * (0.2f + 0.05f * (float)j)}), inks[INK_MIST]);
    }
}

void hill_draw_backdrop(const Hill *hill)
{
    const Scene *scene = hill->scene;
    Vista vista = vista_of(hill);
    float width = (float)scene->list->width, height = (float)scene->list->height;

    paint_sky(&vista, scene);
    vista_scatter(&vista, 0.27f, 0.28f, paint_far_range);
    vista_band(&vista, 0, CLOUD_LINE, hill->inks[INK_VALLEY]);
    vista_scatter(&vista, hill->fine ? 0.05f : 0.18f, 0.2f, paint_field);
    vista_scatter(&vista, 1.5f, 0.25f, paint_river);
    if (is_night(&vista))
        vista_scatter(&vista, 0.4f, 0.12f, paint_village);
    vista_scatter(&vista, 0.36f, 0.2f, paint_foothill);
    vista_scatter(&vista, hill->fine ? 0.18f : 0.22f, 0.18f, paint_far_bank);
    vista_scatter(&vista, 0.27f, 0.21f, paint_near_bank);
    vista_scatter(&vista, 1.1f, 0.04f, paint_balloon);
    if (width > height) /* Then the ground under the camera reaches the bottom of the picture. */
        ridge_cut(scene, &hill->rows[hill->reach], (Point[]){{0, 0}, {width, 0}, {0, 0}, {0, 0}});
    vista_band(&vista, CLOUD_LINE + 0.001f, CLOUD_LINE - (height + width) / vista.scale,
               hill->inks[INK_MIST]);
    if (hill->fine)
        vista_scatter(&vista, 0.13f, 0.25f, paint_billow);
    paint_peaks(&vista, hill);
}
