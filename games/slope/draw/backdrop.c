#include "slope/draw/backdrop.h"

#include "slope/draw/backdrop_canvas.h"
#include "slope/draw/terrain.h"

static const float CLOUD_LINE = -0.17f; /* Where the sea of cloud hides the valley */

static void paint_star(const BackdropCanvas *canvas, Placement placement)
{
    Point at = backdrop_point(canvas, placement.x, 0.12f + 0.5f * placement.a * placement.a);
    float size = max_float(canvas->scale * (0.002f + 0.004f * placement.b), 1);
    gfx_rectangle(canvas->list, at, (Point){at.x + size, at.y + size},
                  color_mix(canvas->inks[INK_HORIZON], canvas->inks[INK_STAR],
                            100 + (int)(156 * placement.c)));
}

static bool is_night(const BackdropCanvas *canvas)
{
    return (canvas->inks[INK_STAR] >> 8 & 255) > 0xC0;
}

static void paint_village(const BackdropCanvas *canvas, Placement placement)
{
    float size = max_float(canvas->scale * 0.004f, 1), down = 0.04f + 0.08f * placement.a;
    for (int i = 0; i < 5; i++) {
        Placement house = placement_at((uint32_t)(placement.b * 255), i);
        Point at =
            backdrop_point(canvas, placement.x + down * house.a, -down * (1 + 0.2f * house.b));
        gfx_rectangle(canvas->list, at, (Point){at.x + size, at.y + size}, canvas->inks[INK_LAMP]);
    }
}

static const Point dome[] = {{-1, 0},         {1, 0},          {0.96f, 0.28f},  {0.84f, 0.54f},
                             {0.65f, 0.76f},  {0.42f, 0.91f},  {0.14f, 0.99f},  {-0.14f, 0.99f},
                             {-0.42f, 0.91f}, {-0.65f, 0.76f}, {-0.84f, 0.54f}, {-0.96f, 0.28f}};

static void paint_cloud(const BackdropCanvas *canvas, Placement placement)
{
    float size = 0.05f + 0.04f * placement.b, y = 0.15f + 0.22f * placement.a;
    Color color = canvas->inks[INK_CLOUD];
    STAMP(canvas, dome, ((Point){placement.x, y}), ((Point){2.2f * size, 0.24f * size}), color);
    STAMP(canvas, dome, ((Point){placement.x - 0.4f * size, y}),
          ((Point){0.75f * size, 0.7f * size}), color);
    STAMP(canvas, dome, ((Point){placement.x + 0.6f * size, y}),
          ((Point){0.65f * size, 0.48f * size}), color);
}

/* Its right side is lit. The colours are: shade, lit, and snow in shade and lit. */
static void paint_mountain(const BackdropCanvas *canvas, Point foot, Point size, float skew,
                           const Color colors[4])
{
    const Point whole[] = {{-1, 0}, {1, 0}, {0.4f, 0.64f}, {0, 1}, {-0.36f, 0.68f}};
    const Point lit[] = {{skew, 0}, {1, 0}, {0.4f, 0.64f}, {0, 1}, {-0.08f, 0.55f}};
    const Point cap[] = {{0, 1}, {-0.36f, 0.68f}, {-0.06f, 0.62f}};
    const Point lit_cap[] = {{0, 1}, {-0.06f, 0.66f}, {0.12f, 0.54f}, {0.33f, 0.7f}};
    STAMP(canvas, whole, foot, size, colors[0]);
    STAMP(canvas, lit, foot, size, colors[1]);
    if (colors[2] != colors[0]) {
        STAMP(canvas, cap, foot, size, colors[2]);
        STAMP(canvas, lit_cap, foot, size, colors[3]);
    }
}

static void paint_far_range(const BackdropCanvas *canvas, Placement placement)
{
    const Color *inks = canvas->inks;
    float height = 0.1f + 0.12f * placement.a;
    Color colors[4] = {color_mix(inks[INK_RANGE], inks[INK_HORIZON], 70),
                       color_mix(inks[INK_RANGE_LIT], inks[INK_HORIZON], 60),
                       color_mix(inks[INK_RANGE_LIT], inks[INK_SNOW], 90), inks[INK_SNOW]};
    paint_mountain(canvas, (Point){placement.x, -0.005f},
                   (Point){0.13f + height * (0.4f + 0.3f * placement.b), height},
                   0.1f + 0.4f * placement.c, colors);
}

static void paint_foothill(const BackdropCanvas *canvas, Placement placement)
{
    const Color *inks = canvas->inks;
    Color colors[4] = {inks[INK_RANGE], color_mix(inks[INK_RANGE], inks[INK_RANGE_LIT], 170),
                       inks[INK_RANGE], 0};
    paint_mountain(canvas, (Point){placement.x, -0.018f - 0.014f * placement.c},
                   (Point){0.12f + 0.08f * placement.b, 0.04f + 0.04f * placement.a}, 0.3f, colors);
}

static void paint_field(const BackdropCanvas *canvas, Placement placement)
{
    static const Point field[] = {{-1, 0.1f}, {-0.2f, -1}, {1, -0.2f}, {0.3f, 1}};
    float down = 0.035f + 0.12f * placement.a;
    STAMP(canvas, field, ((Point){placement.x, -down}),
          ((Point){down * (0.7f + 0.6f * placement.b), down * 0.13f}),
          color_mix(canvas->inks[INK_VALLEY], canvas->inks[INK_FIELD],
                    110 + (int)(146 * placement.c)));
}

/* Each winds out of the hills and widens as it comes. */
static void paint_river(const BackdropCanvas *canvas, Placement placement)
{
    Point last = {placement.x, -0.015f};
    for (int i = 1; i <= 9; i++) {
        Point at = {placement.x + sine(placement.a * TURN + (float)i * 1.15f) * 0.02f * (float)i,
                    last.y * 1.14f - 0.008f};
        float from = 0.004f - last.y * 0.42f, to = 0.004f - at.y * 0.42f;
        Point reach[] = {
            {last.x - from, last.y}, {last.x + from, last.y}, {at.x + to, at.y}, {at.x - to, at.y}};
        STAMP(canvas, reach, ((Point){0, 0}), ((Point){1, 1}), canvas->inks[INK_WATER]);
        last = at;
    }
}

static void paint_far_bank(const BackdropCanvas *canvas, Placement placement)
{
    float size = 0.1f + 0.08f * placement.a;
    STAMP(canvas, dome, ((Point){placement.x, CLOUD_LINE - 0.005f}),
          ((Point){size, (0.22f + 0.22f * placement.b) * size}),
          color_mix(canvas->inks[INK_MIST], canvas->inks[INK_CLOUD], 200));
}

static void paint_near_bank(const BackdropCanvas *canvas, Placement placement)
{
    float size = 0.13f + 0.08f * placement.a;
    STAMP(canvas, dome, ((Point){placement.x, CLOUD_LINE - 0.005f}), ((Point){size, 0.17f * size}),
          canvas->inks[INK_MIST]);
}

static void paint_billow(const BackdropCanvas *canvas, Placement placement)
{
    float down = 0.26f + 0.5f * placement.a * placement.a,
          size = down * (0.16f + 0.1f * placement.b);
    Color color = color_mix(canvas->inks[INK_MIST], canvas->inks[INK_CLOUD], 130);
    STAMP(canvas, dome, ((Point){placement.x, -down}), ((Point){size, 0.42f * size}), color);
    STAMP(canvas, dome, ((Point){placement.x + (placement.c < 0.5f ? size : -size), -down}),
          ((Point){0.7f * size, 0.26f * size}), color);
    STAMP(canvas, dome, ((Point){placement.x, -down - 0.003f}), ((Point){1.9f * size, 0.2f * size}),
          canvas->inks[INK_MIST]);
}

static void paint_balloon(const BackdropCanvas *canvas, Placement placement)
{
    static const Point basket[] = {{-0.13f, 0}, {0.13f, 0}, {0.16f, 0.22f}, {-0.16f, 0.22f}};
    static const Point bag[] = {{-0.2f, 0.36f}, {0.2f, 0.36f},  {0.85f, 1.35f}, {1, 1.9f},
                                {0.8f, 2.5f},   {0.3f, 2.82f},  {-0.3f, 2.82f}, {-0.8f, 2.5f},
                                {-1, 1.9f},     {-0.85f, 1.35f}};
    Point at = {placement.x, -0.11f + 0.15f * placement.a};
    float size = 0.018f + 0.014f * placement.b;
    const Color *inks = canvas->inks;
    Color color = color_mix(inks[placement.c < 0.5f ? INK_DANGER : INK_KERB], inks[INK_MIST], 50);
    STAMP(canvas, basket, at, ((Point){size, size}), inks[INK_WOOD]);
    STAMP(canvas, bag, at, ((Point){size, size}), color);
    STAMP(canvas, bag, at, ((Point){0.58f * size, size}), inks[INK_SUN]);
    STAMP(canvas, bag, at, ((Point){0.2f * size, size}), color);
}

/* The sky's gradient is fixed to the picture: if it moved, whole rows would change colour. */
static void paint_sky(const BackdropCanvas *canvas, const Scene *scene)
{
    const Color *inks = canvas->inks;
    float width = (float)canvas->list->width,
          unit = min_float((float)canvas->list->height, 0.75f * width);
    float top = scene->centre.y - 0.5f * unit, bottom = scene->centre.y - 0.24f * unit;
    float lowest = max_float(backdrop_point(canvas, canvas->from, 0).y,
                             backdrop_point(canvas, canvas->to, 0).y);
    gfx_rectangle(canvas->list, (Point){0, 0}, (Point){width, top}, inks[INK_SKY]);
    gfx_gradient(canvas->list, top, bottom, inks[INK_SKY], inks[INK_HORIZON]);
    gfx_rectangle(canvas->list, (Point){0, bottom}, (Point){width, lowest + 1}, inks[INK_HORIZON]);
    if (is_night(canvas))
        backdrop_scatter(canvas, 0.04f, 0, paint_star);

    backdrop_disc(canvas, (Point){0.36f, 0.19f}, 0.115f, 0.115f, inks[INK_SUN] + ALPHA_25);
    backdrop_disc(canvas, (Point){0.36f, 0.19f}, 0.08f, 0.08f, inks[INK_SUN]);
    backdrop_scatter(canvas, 0.62f, 0.2f, paint_cloud);
}

/* Peaks that come up out of the cloud and slide past, far to either side. */
static void paint_peaks(const BackdropCanvas *canvas, const SlopeFrame *frame)
{
    enum { SLABS_APART = 20, ROWS = 5 };
    const Color *inks = canvas->inks;
    uint32_t slab = frame->slope->rider.slab;
    float passed = ((float)(slab % SLABS_APART) + frame->pose.along / SLAB_M) / SLABS_APART;
    for (int i = 2 * ROWS + 1; i >= 2; i--) {
        int row = i / 2;
        Placement placement =
            placement_at(canvas->seed + (uint32_t)(i & 1), (int)(slab / SLABS_APART) + row);
        float rows = (float)row - passed, z = rows * (SLABS_APART * SLAB_M) + 8;
        float x = (120 + 260 * placement.x) * (i & 1 ? 1.0f : -1.0f);
        float grown = ease((ROWS - 1 - rows) / 2);
        float per_distance = 1 / square_root(x * x + z * z);
        Point foot = {1.15f * arc_tangent(x, z), -(0.13f * z + 105) * per_distance};
        Point size = {(60 + 35 * placement.b) * per_distance,
                      (55 + 55 * placement.a) * per_distance * grown};
        float pixel = 1 / canvas->scale;
        foot = (Point){backdrop_snap(foot.x, pixel), backdrop_snap(foot.y, pixel)};
        size = (Point){backdrop_snap(size.x, pixel), backdrop_snap(size.y, pixel)};
        float left = foot.x - 1.3f * size.x, right = foot.x + 1.3f * size.x, top = foot.y + size.y;
        Point bounds[4] = {backdrop_point(canvas, left, foot.y),
                           backdrop_point(canvas, right, foot.y), backdrop_point(canvas, left, top),
                           backdrop_point(canvas, right, top)};
        if (size.y == 0 || !terrain_cut(frame->scene, &frame->rows[frame->reach], bounds))
            continue;
        int haze = 88 + (int)(rows * 2) * 10;
        Color colors[4] = {inks[INK_ROCK], inks[INK_ROCK_LIT], inks[INK_RANGE_LIT], inks[INK_SNOW]};
        for (int j = 0; j < 4; j++)
            colors[j] = color_mix(colors[j], inks[INK_MIST], haze);
        paint_mountain(canvas, foot, size, 0.1f + 0.4f * placement.c, colors);
        for (int j = -1; j <= 1; j += 2)
            STAMP(canvas, dome,
                  ((Point){foot.x + 0.56f * size.x * (float)j, foot.y - 0.02f * size.x}),
                  ((Point){0.72f * size.x, size.y * (0.2f + 0.05f * (float)j)}), inks[INK_MIST]);
    }
}

void slope_draw_backdrop(const SlopeFrame *frame)
{
    const Scene *scene = frame->scene;
    BackdropCanvas canvas = backdrop_canvas_new(frame);
    float width = (float)scene->list->width, height = (float)scene->list->height;

    paint_sky(&canvas, scene);
    backdrop_scatter(&canvas, 0.27f, 0.28f, paint_far_range);
    backdrop_band(&canvas, 0, CLOUD_LINE, frame->inks[INK_VALLEY]);
    backdrop_scatter(&canvas, frame->large ? 0.05f : 0.18f, 0.2f, paint_field);
    backdrop_scatter(&canvas, 1.5f, 0.25f, paint_river);
    if (is_night(&canvas))
        backdrop_scatter(&canvas, 0.4f, 0.12f, paint_village);
    backdrop_scatter(&canvas, 0.36f, 0.2f, paint_foothill);
    backdrop_scatter(&canvas, frame->large ? 0.18f : 0.22f, 0.18f, paint_far_bank);
    backdrop_scatter(&canvas, 0.27f, 0.21f, paint_near_bank);
    backdrop_scatter(&canvas, 1.1f, 0.04f, paint_balloon);
    if (width > height) /* Then the ground under the camera reaches the bottom of the picture. */
        terrain_cut(scene, &frame->rows[frame->reach],
                    (Point[]){{0, 0}, {width, 0}, {0, 0}, {0, 0}});
    backdrop_band(&canvas, CLOUD_LINE + 0.001f, CLOUD_LINE - (height + width) / canvas.scale,
                  frame->inks[INK_MIST]);
    if (frame->large)
        backdrop_scatter(&canvas, 0.13f, 0.25f, paint_billow);
    paint_peaks(&canvas, frame);
}
