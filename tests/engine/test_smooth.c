#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "gfx/multisample/variant.h"
#include "gfx/sprite.h"
#include "gfx/text.h"
#include "gfx/texture.h"
#include "tests/support/test.h"

enum { WIDTH = 131, HEIGHT = 77, PIXELS = WIDTH * HEIGHT, WHITE = 0xFFFFFF, RED = 0xFF0000 };

static uint32_t memory[1 << 20], pixels[PIXELS];
static SmoothScratch scratch;
static DrawList list;
static uint8_t texels[TEXTURE_SIZE * TEXTURE_SIZE];

#define assert_near(value, wanted, slack)                                                          \
    assert_float_equal((float)(value), (float)(wanted), (float)(slack))

static void begin(Color background)
{
    gfx_begin_smooth(&list, memory, sizeof memory, WIDTH, HEIGHT);
    gfx_rectangle(&list, (Point){0, 0}, (Point){WIDTH, HEIGHT}, background);
}

static void paint(void)
{
    gfx_paint_smooth(&list, &(SmoothBand){pixels, WIDTH, 0, HEIGHT, false}, &scratch);
}

static int count_other_than(Color color)
{
    int count = 0;
    for (int i = 0; i < PIXELS; i++)
        count += pixels[i] != (0xFF000000 | color);
    return count;
}

/* Paints, and gives the area that is blue or white, in pixels. */
static double painted_area(void)
{
    paint();
    double area = 0;
    for (int i = 0; i < PIXELS; i++)
        area += (pixels[i] & 255) / 255.0;
    return area;
}

static float random_between(Random *random, int low, int high)
{
    return (float)random_int(random, low * 100, high * 100) / 100;
}

static Point random_point(Random *random, int reach)
{
    float x = random_between(random, -reach, WIDTH + reach);
    return (Point){x, random_between(random, -reach, HEIGHT + reach)};
}

/* Triangles of about `size` pixels that cover the picture, each corner moved at random. */
static void draw_mesh(uint32_t seed, float size, Color color)
{
    for (int row = -1; (float)(row - 1) * size < HEIGHT; row++) {
        for (int column = -1; (float)(column - 1) * size < WIDTH; column++) {
            Point at[4];
            for (int i = 0; i < 4; i++) {
                int x = column + i % 2, y = row + i / 2;
                uint32_t bits = hash_add(hash_add(seed, (uint32_t)x), (uint32_t)y);
                at[i] = (Point){((float)x + (float)(bits & 255) / 800) * size,
                                ((float)y + (float)(bits >> 8 & 255) / 800) * size};
            }
            gfx_polygon(&list, at, 3, color);
            gfx_polygon(&list, at + 1, 3, color);
        }
    }
}

static void neighbours_show_no_seam_and_never_overlap(void **state)
{
    (void)state;
    static const float sizes[] = {0.9f, 3, 17, 90, 5000};
    for (uint32_t seed = 0; seed < 3 * COUNT_OF(sizes); seed++) {
        begin(RED);
        draw_mesh(seed, sizes[seed / 3], 0x1357AB);
        paint();
        assert_int_equal(count_other_than(0x1357AB), 0);
        begin(0);
        draw_mesh(seed, sizes[seed / 3], 0xF0F0F0 | ALPHA_50);
        paint();
        assert_int_equal(count_other_than(0x787878), 0);
    }
}

static void rectangles_gradients_and_strips_meet_without_a_seam(void **state)
{
    (void)state;
    Random random = {1};
    for (int i = 0; i < 100; i++) {
        float x = random_between(&random, 0, WIDTH), top = random_between(&random, 1, 30);
        float bottom = top + random_between(&random, 0, 1 + i / 3);
        begin(RED);
        gfx_gradient(&list, -3, top, 0x204060, 0x204060);
        gfx_strip(&list, (StripEdge){x, top, 0.3f}, (StripEdge){40, bottom, 9},
                  (Stripe[]){{-20, 0x204060}, {1, 0x204060}, {3, 0x204060}, {0, 0x204060}}, 4);
        gfx_rectangle(&list, (Point){-INFINITY, bottom}, (Point){x, HEIGHT}, 0x204060);
        gfx_rectangle(&list, (Point){x, bottom}, (Point){WIDTH, 1e30f}, 0x204060);
        paint();
        assert_int_equal(count_other_than(0x204060), 0);
    }
}

/* Twenty meshes of tiny triangles give out more blocks of samples than there are. */
static void a_crowded_band_stays_free_of_seams(void **state)
{
    (void)state;
    begin(RED);
    gfx_rectangle(&list, (Point){0, 0}, (Point){WIDTH, 10.5f}, 0x00FF00);
    for (uint32_t layer = 0; layer < 20; layer++) {
        DrawList whole = list;
        list = gfx_viewport_begin(&whole, 0, 12, WIDTH, HEIGHT - 12);
        draw_mesh(layer, 1.7f, layer < 19 ? WHITE : RED);
        gfx_viewport_end(&whole, &list);
        list = whole;
    }
    assert_int_equal(list.overflows, 0);
    paint();
    assert_int_equal(count_other_than(RED), 11 * WIDTH);
    for (int x = 0; x < WIDTH; x++)
        assert_int_equal(pixels[10 * WIDTH + x], 0xFF808000);
}

static void thin_things_keep_their_weight_as_they_move(void **state)
{
    (void)state;
    for (int step = 0; step < 64; step++) {
        float at = 20 + (float)step / 37, width = (float)(1 + step % 6) / 4;
        begin(0);
        gfx_rectangle(&list, (Point){at, 10}, (Point){at + width, 60}, WHITE);
        assert_near(painted_area() / 50, width, 0.02);
        begin(0);
        gfx_rectangle(&list, (Point){10, at}, (Point){110, at + width}, WHITE);
        assert_near(painted_area() / 100, width, 0.02);
        begin(0);
        gfx_line(&list, (Point){at, 5}, (Point){at + 23.3f, 70}, width, WHITE);
        assert_near(painted_area() / 65, width, 0.03);
    }
}

static void an_ellipse_has_its_area_and_a_round_edge(void **state)
{
    (void)state;
    begin(0);
    gfx_ellipse(&list, (Point){60.3f, 40.6f}, 6, 4, WHITE);
    assert_near(painted_area(), TURN / 2 * 6 * 4, 1);
    begin(0);
    gfx_ellipse(&list, (Point){60, 340}, 300, 300, WHITE);
    paint();
    for (int x = 0; x < WIDTH; x++) {
        double rows = 0;
        for (int y = 0; y < HEIGHT; y++)
            rows += (pixels[y * WIDTH + x] & 255) / 255.0;
        assert_near(HEIGHT - rows, 340 - sqrt(300 * 300 - pow(x + 0.5 - 60, 2)), 0.3);
    }
}

static void text_has_the_same_shape_at_any_size_and_place(void **state)
{
    (void)state;
    for (int italic = 0; italic < 2; italic++) {
        TextStyle style = {1, WHITE, italic};
        begin(0);
        gfx_zoomed_text(&list, (Point){2, 2}, 5, "Sg7", style);
        double dots = painted_area() / 25;
        assert_true(dots > 50);
        for (int i = 0; i < 12; i++) {
            float zoom = 0.9f + 0.37f * (float)i;
            begin(0);
            gfx_zoomed_text(&list, (Point){zoom, 2 * zoom}, zoom, "Sg7", style);
            assert_near(painted_area() / (zoom * zoom), dots, 0.04 * dots);
        }
    }
}

static void a_gradient_has_no_bands(void **state)
{
    (void)state;
    begin(0);
    gfx_gradient(&list, 0, HEIGHT, 0x000010, 0x000014);
    paint();
    for (int y = 0; y + 4 <= HEIGHT; y++) {
        double mean = 0;
        for (int i = 0; i < 4; i++)
            mean += (pixels[(y + i) * WIDTH] & 255) / 4.0;
        assert_near(mean, 16 + 4.0 * (y + 2) / HEIGHT, 0.3);
    }
}

/* A board of black and white texels, `span` of which lie across the picture. */
static void draw_checks(float span)
{
    for (int i = 0; i < TEXTURE_SIZE * TEXTURE_SIZE; i++)
        texels[i] = (uint8_t)((i ^ i / TEXTURE_SIZE) % 2 * 2);
    Rgb565 *palette = gfx_borrow(&list, 2 * sizeof *palette);
    palette[0] = 0;
    palette[1] = 0xFFFF;
    TexturedPoint corners[] = {
        {{0, 0}, 0, 0}, {{2 * WIDTH, 0}, 2 * span, 0}, {{0, 2 * WIDTH}, 0, 2 * span}};
    gfx_textured_triangle(&list, corners, texels, palette);
}

static void textures_are_filtered_large_and_small(void **state)
{
    (void)state;
    begin(RED);
    draw_checks(8);
    assert_near(painted_area() / PIXELS, 0.5, 0.02);
    for (int x = 1; x < WIDTH; x++)
        assert_in_range(
            abs((int)(pixels[8 * WIDTH + x] & 255) - (int)(pixels[8 * WIDTH + x - 1] & 255)), 0,
            40);
    begin(RED);
    draw_checks(2 * WIDTH);
    paint();
    for (int i = 0; i < PIXELS; i++)
        assert_in_range(pixels[i] & 255, 90, 165);
}

static const Sprite diagonal = {(const Rgb565[]){0xFFFF, 0xF81F, 0xF81F, 0xFFFF}, 2, 2, 2, 0xF81F};

static void a_sprites_key_leaves_a_smooth_edge_and_no_fringe(void **state)
{
    (void)state;
    begin(0);
    gfx_sprite(&list, &diagonal, (Point){61.5f, 10.25f}, (Point){10.5f, 51.25f});
    assert_near(painted_area(), 51 * 41 / 2.0, 3);
    for (int i = 0; i < PIXELS; i++)
        assert_int_equal(pixels[i] & WHITE, (pixels[i] & 255) * 0x010101);
    assert_int_equal(pixels[20 * WIDTH + 61], 0xFF808080);
}

static void draw_anything(DrawList *in, Random *random)
{
    static const int reaches[] = {0, 0, 30, 2000, 300000};
    int reach = reaches[random_int(random, 0, 4)], kind = random_int(random, 0, 6);
    Point a = random_point(random, reach), b = random_point(random, reach),
          c = random_point(random, 9);
    Color color = (Color)random_int(random, 0, 0x3FFFFFF);
    in->floor = random_int(random, in->height / 2, in->height);
    if (kind == 0)
        gfx_rectangle(in, a, b, color);
    else if (kind == 1)
        gfx_ellipse(in, a, c.x / 3, c.y / 3, color);
    else if (kind == 2)
        gfx_zoomed_text(in, a, abs_float(b.x) / 20, "Camber 1.0", (TextStyle){1, color, color & 1});
    else if (kind == 3)
        gfx_tinted_sprite(in, &diagonal, a, b, (SpriteTint){color, RED, 50});
    else if (kind == 4)
        gfx_gradient(in, a.y, a.y + c.x / 9, color, RED);
    else
        gfx_polygon(in, (Point[]){a, b, c}, 3, color);
}

static void any_cut_and_any_processor_give_the_same_picture(void **state)
{
    (void)state;
    static uint32_t again[PIXELS];
    Random random = {5};
    for (int i = 0; i < 150; i++) {
        begin(0);
        draw_checks(random_between(&random, 1, 400));
        for (int figure = 0; figure < 12; figure++)
            draw_anything(&list, &random);
        DrawList inner = gfx_viewport_begin(&list, 30, 21, 70, 40);
        draw_anything(&inner, &random);
        gfx_viewport_end(&list, &inner);
        paint();
        for (int top = 0, rows; top < HEIGHT; top += rows) {
            rows = min_int(random_int(&random, 1, 20), HEIGHT - top);
            gfx_multisample_paint_portable(
                &list, &(SmoothBand){again + top * WIDTH, WIDTH, top, rows, false}, &scratch);
        }
        assert_memory_equal(pixels, again, sizeof pixels);
    }
}

static void a_viewport_is_smooth_and_keeps_within_its_rectangle(void **state)
{
    (void)state;
    begin(0);
    DrawList inner = gfx_viewport_begin(&list, 30, 20, 50, 40);
    gfx_rectangle(&inner, (Point){-99, 10.5f}, (Point){99, 99}, WHITE);
    gfx_viewport_end(&list, &inner);
    assert_near(painted_area(), 50 * 29.5, 0.5);
    assert_int_equal(pixels[30 * WIDTH + 30], 0xFF808080);
}

static void a_full_list_drops_its_far_figures(void **state)
{
    (void)state;
    gfx_begin_smooth(&list, memory, 2000, WIDTH, HEIGHT);
    gfx_gradient(&list, 0, HEIGHT, 0, 0);
    for (int i = 0; i < 300; i++)
        gfx_rectangle(&list, (Point){5, 5}, (Point){9, 9}, i < 299 ? RED : WHITE);
    assert_true(list.overflows > 200);
    memset(pixels, 0xFF, sizeof pixels);
    assert_near(painted_area(), 16, 0.01);
}

static void the_widest_picture_is_covered_to_its_last_pixel(void **state)
{
    (void)state;
    static uint32_t wide[20 * GFX_MAX_SIZE];
    gfx_begin_smooth(&list, memory, sizeof memory, GFX_MAX_SIZE, 20);
    Point corners[] = {{-9e4f, 0}, {9e4f, -1}, {-9e4f, 21}, {9e4f, 20}};
    gfx_polygon(&list, corners, 3, WHITE);
    gfx_polygon(&list, corners + 1, 3, WHITE);
    gfx_paint_smooth(&list, &(SmoothBand){wide, GFX_MAX_SIZE, 0, 20, false}, &scratch);
    for (int i = 0; i < COUNT_OF(wide); i++)
        assert_int_equal(wide[i], 0xFFFFFFFF);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbours_show_no_seam_and_never_overlap),
        cmocka_unit_test(rectangles_gradients_and_strips_meet_without_a_seam),
        cmocka_unit_test(a_crowded_band_stays_free_of_seams),
        cmocka_unit_test(thin_things_keep_their_weight_as_they_move),
        cmocka_unit_test(an_ellipse_has_its_area_and_a_round_edge),
        cmocka_unit_test(text_has_the_same_shape_at_any_size_and_place),
        cmocka_unit_test(a_gradient_has_no_bands),
        cmocka_unit_test(textures_are_filtered_large_and_small),
        cmocka_unit_test(a_sprites_key_leaves_a_smooth_edge_and_no_fringe),
        cmocka_unit_test(any_cut_and_any_processor_give_the_same_picture),
        cmocka_unit_test(a_viewport_is_smooth_and_keeps_within_its_rectangle),
        cmocka_unit_test(a_full_list_drops_its_far_figures),
        cmocka_unit_test(the_widest_picture_is_covered_to_its_last_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
