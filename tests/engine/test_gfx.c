#include <math.h>

#include "base/random.h"
#include "gfx/text.h"
#include "gfx/texture.h"
#include "tests/support/picture.h"
#include "tests/support/test.h"

enum { WIDTH = 67, HEIGHT = 45, WHITE = 0xFFFFFF, LIST_SIZE = 1 << 18 };

/* On the sub-pixel grid, within `reach` pixels of the picture. */
static Point random_point(Random *random, int reach)
{
    float x = (float)random_int(random, -reach * 16, (WIDTH + reach) * 16) / 16;
    return (Point){x, (float)random_int(random, -reach * 16, (HEIGHT + reach) * 16) / 16};
}

/* How many pixels the point lies inside the triangle; negative outside. */
static double depth_inside(const Point t[3], double x, double y)
{
    double area = ((double)t[1].x - t[0].x) * ((double)t[2].y - t[0].y) -
                  ((double)t[2].x - t[0].x) * ((double)t[1].y - t[0].y);
    double least = area == 0 ? -1 : INFINITY;
    for (int i = 0; i < 3 && area != 0; i++) {
        double dx = (double)t[(i + 1) % 3].x - t[i].x, dy = (double)t[(i + 1) % 3].y - t[i].y;
        double side = (dx * (y - t[i].y) - dy * (x - t[i].x)) / hypot(dx, dy);
        least = fmin(least, area > 0 ? side : -side);
    }
    return least;
}

static int count_pixels(const Picture *picture, Rgb565 color)
{
    int count = 0;
    for (int i = 0; i < picture->list.width * picture->list.height; i++)
        count += picture->pixels[i] == color;
    return count;
}

static void random_triangles_match_a_slow_reference(void **state)
{
    (void)state;
    /* Edges step in 16.16; one that had to be clipped was also put back on the grid. */
    static const struct {
        int reach;
        double tolerance;
    } kinds[] = {{0, 0.001}, {40, 0.003}, {900, 0.03}, {5000, 0.07}, {200000, 0.1}};
    Picture picture = picture_new(WIDTH, HEIGHT, LIST_SIZE);
    Random random = {7};
    long drawn = 0;
    for (int i = 0; i < 2500; i++) {
        Point t[3];
        for (int k = 0; k < 3; k++)
            t[k] = random_point(&random, k == 0 && i % 2 ? 0 : kinds[i % 5].reach);
        if (i % 23 == 0)
            t[2] = t[1];
        if (i % 29 == 0)
            t[2].y = t[1].y = t[0].y;
        picture_begin(&picture);
        gfx_polygon(&picture.list, t, 3, WHITE);
        picture_paint(&picture, 0, 1 + i % 17);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                double depth = depth_inside(t, x + 0.5, y + 0.5);
                if (fabs(depth) > kinds[i % 5].tolerance)
                    assert_int_equal(picture.pixels[y * WIDTH + x] != 0, depth > 0);
            }
        }
        drawn += count_pixels(&picture, 0xFFFF);
    }
    assert_true(drawn > 2500 * 100);
    picture_free(&picture);
}

static void a_centre_on_a_top_or_left_edge_is_inside(void **state)
{
    (void)state;
    Picture picture = picture_new(8, 8, LIST_SIZE);
    const Point square[4] = {{1.5f, 2.5f}, {4.5f, 2.5f}, {4.5f, 4.5f}, {1.5f, 4.5f}};
    for (int as_rectangle = 0; as_rectangle < 2; as_rectangle++) {
        picture_begin(&picture);
        if (as_rectangle)
            gfx_rectangle(&picture.list, square[0], square[2], WHITE);
        else
            gfx_polygon(&picture.list, square, 4, WHITE);
        picture_paint(&picture, 0, 8);
        assert_int_equal(count_pixels(&picture, 0xFFFF), 6);
        assert_true(picture.pixels[2 * 8 + 1] && picture.pixels[3 * 8 + 3]);
    }
    picture_free(&picture);
}

/* Translucent paint shows a pixel that was missed or covered twice as another colour. */
static void triangles_that_share_an_edge_leave_no_gap_and_no_double_pixel(void **state)
{
    (void)state;
    enum { SPOKES = 11 };
    Picture picture = picture_new(WIDTH, HEIGHT, LIST_SIZE);
    Random random = {8};
    for (int i = 0; i < 1500; i++) {
        Point hub = random_point(&random, 0), rim[SPOKES];
        for (int k = 0; k < SPOKES; k++) {
            float angle = ((float)k + random_float(&random, 0, 0.8f)) * (TURN / SPOKES);
            float reach = random_float(&random, 150, i % 2 ? 400 : 3000);
            rim[k] = (Point){hub.x + reach * cosine(angle), hub.y + reach * sine(angle)};
        }
        picture_begin(&picture);
        for (int k = 0; k < SPOKES; k++) {
            Point t[3] = {rim[k], k % 2 ? hub : rim[(k + 1) % SPOKES],
                          k % 2 ? rim[(k + 1) % SPOKES] : hub};
            gfx_polygon(&picture.list, t, 3, WHITE | ALPHA_50);
        }
        picture_paint(&picture, 0, 16);
        assert_int_equal(count_pixels(&picture, 0x7BEF), WIDTH * HEIGHT);
    }
    picture_free(&picture);
}

static void a_textured_triangle_shows_the_texel_under_each_pixel(void **state)
{
    (void)state;
    static uint8_t texels[TEXTURE_SIZE * TEXTURE_SIZE];
    for (int i = 0; i < COUNT_OF(texels); i++)
        texels[i] = (uint8_t)(2 * ((i % TEXTURE_SIZE + 11 * (i / TEXTURE_SIZE)) % 128));
    Picture picture = picture_new(WIDTH * 5, HEIGHT, LIST_SIZE);
    Random random = {9};
    long compared = 0;
    for (int i = 0; i < 300; i++) {
        /* One map over the whole plane, so that the reference needs no triangle. */
        float m[4];
        for (int k = 0; k < 4; k++)
            m[k] = random_float(&random, -0.3f, 0.3f);
        TexturedPoint t[3];
        for (int k = 0; k < 3; k++) {
            Point at = random_point(&random, i % 3 ? 200 : 1200);
            t[k] = (TexturedPoint){at, m[0] * at.x + m[1] * at.y, m[2] * at.x + m[3] * at.y};
        }
        picture_begin(&picture);
        Rgb565 *palette = gfx_borrow(&picture.list, 128 * sizeof *palette);
        for (int k = 0; k < 128; k++)
            palette[k] = (Rgb565)(k + 1);
        gfx_textured_triangle(&picture.list, t, texels, palette);
        picture_paint(&picture, 0, 7);
        for (int at = 0; at < WIDTH * 5 * HEIGHT; at++) {
            int column = at % (WIDTH * 5), row = at / (WIDTH * 5);
            double u = m[0] * (column + 0.5) + m[1] * (row + 0.5);
            double v = m[2] * (column + 0.5) + m[3] * (row + 0.5);
            if (!picture.pixels[at] || fabs(u - round(u)) < 0.14 || fabs(v - round(v)) < 0.14)
                continue;
            int texel = texels[((int)floor(v) & 127) * TEXTURE_SIZE + ((int)floor(u) & 127)];
            assert_int_equal(picture.pixels[at], texel / 2 + 1);
            compared++;
        }
    }
    assert_true(compared > 100000);
    picture_free(&picture);
}

static void a_line_that_crosses_the_picture_has_one_pixel_in_each_column(void **state)
{
    (void)state;
    Picture picture = picture_new(WIDTH, HEIGHT, LIST_SIZE);
    gfx_line(&picture.list, (Point){-9000, -2990}, (Point){9000, 3010}, 0, WHITE);
    picture_paint(&picture, 0, 5);
    assert_int_equal(count_pixels(&picture, 0xFFFF), WIDTH);
    picture_free(&picture);
}

static void draw_anything(DrawList *list, Random *random, int reach)
{
    static const Stripe stripes[] = {{-40, 0x102030}, {-3, 0xF02030}, {9, 0x10F030}, {0, 0x1020F0}};
    Point p[3];
    for (int k = 0; k < 3; k++)
        p[k] = random_point(random, reach);
    int kind = random_int(random, 0, 7);
    Color color = random_next(random) & 0x3FFFFFF;
    if (kind == 7)
        p[color % 3].x = color & 8 ? NAN : color & 4 ? INFINITY : -3e38f;
    if (kind == 0)
        gfx_rectangle(list, p[0], p[1], color);
    else if (kind == 1)
        gfx_ellipse(list, p[0], p[1].x, p[1].y, color);
    else if (kind == 2)
        gfx_line(list, p[0], p[1], p[2].x / 9, color);
    else if (kind == 3)
        gfx_gradient(list, p[0].y, p[0].y + 9, color & WHITE, ~color & WHITE);
    else if (kind == 4)
        gfx_strip(list, (StripEdge){p[0].x, p[0].y, 0.1f}, (StripEdge){p[1].x, p[0].y + 7, p[2].x},
                  stripes, COUNT_OF(stripes));
    else if (kind == 5)
        gfx_text(list, (int)p[0].x, (int)p[0].y, "Q7 m\xff~/",
                 (TextStyle){1 + (int)(color % 4), color, color >> 9 & 1});
    else
        gfx_polygon(list, p, 3, color);
}

static void a_frame_in_bands_equals_the_frame_drawn_whole(void **state)
{
    (void)state;
    static const int sizes[][2] = {{1, 1}, {2, 51}, {67, 45}, {33, 1}, {2101, 37}, {7, 8003}};
    Random random = {10};
    for (int i = 0; i < 120; i++) {
        Picture picture = picture_new(sizes[i % 6][0], sizes[i % 6][1], LIST_SIZE);
        gfx_rectangle(&picture.list, (Point){0, 0}, (Point){1e9f, 1e9f}, 0x445566);
        for (int k = 0; k < 60; k++)
            draw_anything(&picture.list, &random, k % 9 ? 20 : 50000);
        picture_assert_complete(&picture, 1 + i % 13);
        picture_free(&picture);
    }
}

static void a_full_list_counts_what_it_leaves_out(void **state)
{
    (void)state;
    Random random = {11};
    for (size_t size = 1; size < 400; size += 7) {
        Picture picture = picture_new(WIDTH, HEIGHT, size);
        for (int k = 0; k < 200; k++)
            draw_anything(&picture.list, &random, 5);
        assert_true(picture.list.overflows > 0 && gfx_bytes_used(&picture.list) <= size);
        picture_paint(&picture, 0, 16);
        picture_free(&picture);
    }
}

static void every_letter_has_its_own_shape_within_its_width(void **state)
{
    (void)state;
    enum { DOTS_HIGH = TEXT_DOTS_HIGH + TEXT_DOTS_BELOW };
    uint32_t shapes['~' - ' ' + 1] = {0};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        char text[2] = {(char)(' ' + i), 0};
        Picture picture = picture_new(gfx_text_width(text), DOTS_HIGH, LIST_SIZE);
        gfx_text(&picture.list, 0, 0, text, (TextStyle){1, WHITE, false});
        picture_paint(&picture, 0, 3);
        for (int at = 0; at < picture.list.width * DOTS_HIGH; at++)
            shapes[i] = hash_add(shapes[i], picture.pixels[at]);
        for (int k = 0; k < i; k++)
            assert_true(shapes[k] != shapes[i] || (k == '0' - ' ' && text[0] == 'O'));
        assert_int_equal(count_pixels(&picture, 0xFFFF) > 0, i > 0);
        picture_free(&picture);
    }
}

static void capitals_show_small_letters_as_large_ones(void **state)
{
    (void)state;
    Picture small = picture_new(WIDTH, HEIGHT, LIST_SIZE),
            large = picture_new(WIDTH, HEIGHT, LIST_SIZE);
    gfx_capitals(&small.list, 1, 1, "Jig my", (TextStyle){2, WHITE, true});
    gfx_text(&large.list, 1, 1, "JIG MY", (TextStyle){2, WHITE, true});
    picture_paint(&small, 0, 3);
    picture_paint(&large, 0, 3);
    assert_memory_equal(small.pixels, large.pixels, WIDTH * HEIGHT * sizeof(Rgb565));
    assert_int_equal(gfx_capitals_width("Jig my"), gfx_text_width("JIG MY"));
    picture_free(&small);
    picture_free(&large);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_triangles_match_a_slow_reference),
        cmocka_unit_test(a_centre_on_a_top_or_left_edge_is_inside),
        cmocka_unit_test(triangles_that_share_an_edge_leave_no_gap_and_no_double_pixel),
        cmocka_unit_test(a_textured_triangle_shows_the_texel_under_each_pixel),
        cmocka_unit_test(a_line_that_crosses_the_picture_has_one_pixel_in_each_column),
        cmocka_unit_test(a_frame_in_bands_equals_the_frame_drawn_whole),
        cmocka_unit_test(a_full_list_counts_what_it_leaves_out),
        cmocka_unit_test(every_letter_has_its_own_shape_within_its_width),
        cmocka_unit_test(capitals_show_small_letters_as_large_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
