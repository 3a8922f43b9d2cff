/* The draw list's memory and viewports. */
#include "base/random.h"
#include "gfx/sprite.h"
#include "gfx/text.h"
#include "gfx/texture.h"
#include "tests/support/picture.h"
#include "tests/support/test.h"

enum { WIDTH = 96, HEIGHT = 64, LIST_SIZE = 1 << 16 };
enum { SKY = 0x0000FF, FAR = 0x00FF00, PLAYER = 0xFF0000 };

static Point random_point(Random *random)
{
    float x = random_float(random, -30, WIDTH + 30);
    return (Point){x, random_float(random, -30, HEIGHT + 30)};
}

static void draw_textured(DrawList *list, const Point p[3], Color color)
{
    static const uint8_t texels[TEXTURE_SIZE * TEXTURE_SIZE];
    Rgb565 *palette = gfx_borrow(list, sizeof *palette);
    if (!palette)
        return;
    *palette = color_to_rgb565(color);
    gfx_textured_triangle(list, (TexturedPoint[]){{p[0], 0, 0}, {p[1], 9, 0}, {p[2], 0, 9}}, texels,
                          palette);
}

/* Every kind of figure, with memory that is borrowed and given back among them. */
static void draw_jumble(DrawList *list, uint32_t seed)
{
    static const Rgb565 pixels[] = {0, 0x1234, 0x4567, 0x89AB};
    static const Stripe stripes[] = {{-9, 0x102030}, {9, 0x10F030}, {0, 0x1020F0}};
    Random random = {seed};
    gfx_gradient(list, 0, (float)list->height, SKY, FAR);
    gfx_strip(list, (StripEdge){9, 9, 0.1f}, (StripEdge){30, 20, 2}, stripes, COUNT_OF(stripes));
    for (int i = 0; i < 60; i++) {
        Point p[3];
        for (int k = 0; k < 3; k++)
            p[k] = random_point(&random);
        Color color = random_next(&random) & 0x3FFFFFF;
        size_t loan = (size_t)random_int(&random, 0, 900);
        bool lent = gfx_borrow(list, loan) != NULL;
        gfx_polygon(list, p, 3, color);
        if (lent)
            gfx_give_back(list, loan);
        if (i % 4 == 0)
            draw_textured(list, p, color);
        else if (i % 4 == 1)
            gfx_rectangle(list, p[0], p[1], color);
        else if (i % 4 == 2)
            gfx_sprite(list, &(Sprite){pixels, 2, 2, 2, 0}, p[0], p[1]);
        else
            gfx_text(list, (int)p[0].x, (int)p[0].y, "Jiggy", (TextStyle){2, color, true});
    }
}

static void draw_split(DrawList *list, uint32_t seed)
{
    draw_jumble(list, seed);
    for (int half = 0; half < (int)(seed % 3); half++) {
        DrawList view = gfx_viewport_begin(list, half * WIDTH / 2, 0, WIDTH / 2, HEIGHT);
        draw_jumble(&view, seed + 1);
        gfx_viewport_end(list, &view);
    }
}

static uint32_t overflows_in(size_t size, uint32_t seed, size_t *used)
{
    Picture picture = picture_new(WIDTH, HEIGHT, size);
    draw_split(&picture.list, seed);
    picture_paint(&picture, 0, 16);
    *used = gfx_bytes_used(&picture.list);
    picture_free(&picture);
    return picture.list.overflows;
}

static void the_bytes_used_are_exactly_the_memory_that_a_frame_needs(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 60; seed++) {
        size_t needed, used;
        assert_int_equal(overflows_in(LIST_SIZE, seed, &needed), 0);
        assert_int_equal(overflows_in(needed, seed, &used), 0);
        assert_int_equal(used, needed);
        assert_true(overflows_in(needed - 4, seed, &used) > 0);
        assert_true(overflows_in(1 + needed * seed / 61, seed, &used) > 0);
        assert_true(used <= 1 + needed * seed / 61);
    }
}

static void a_full_list_keeps_the_sky_and_the_player_and_drops_what_is_far(void **state)
{
    (void)state;
    for (size_t size = 1500; size < 6000; size += 333) {
        Picture picture = picture_new(WIDTH, HEIGHT, size);
        DrawList *list = &picture.list;
        gfx_rectangle(list, (Point){0, 0}, (Point){WIDTH, HEIGHT}, SKY);
        for (int i = 0; i < 10 * WIDTH; i++) {
            int row = i / WIDTH;
            Point at = {(float)(i % WIDTH), (float)row};
            gfx_rectangle(list, at, (Point){at.x + 1, at.y + 1}, FAR);
        }
        assert_non_null(gfx_borrow(list, 500));
        for (int x = 0; x < 20; x++)
            gfx_line(list, (Point){(float)x + 0.5f, 40}, (Point){(float)x + 0.5f, 50}, 1, PLAYER);
        picture_paint(&picture, 0, 7);

        uint32_t missing = 0;
        for (int i = 0; i < 10 * WIDTH; i++) {
            missing += picture.pixels[i] == color_to_rgb565(SKY);
            assert_int_equal(picture.pixels[i],
                             color_to_rgb565(i < (int)list->overflows ? SKY : FAR));
        }
        assert_in_range(missing, 1, 10 * WIDTH - 1);
        for (int x = 0; x < 20; x++)
            assert_int_equal(picture.pixels[45 * WIDTH + x], color_to_rgb565(PLAYER));
        picture_free(&picture);
    }
}

static void a_loan_that_cannot_be_met_costs_no_figure(void **state)
{
    (void)state;
    Picture picture = picture_new(WIDTH, HEIGHT, 100);
    gfx_rectangle(&picture.list, (Point){0, 0}, (Point){1, 1}, FAR);
    assert_null(gfx_borrow(&picture.list, 104));
    assert_int_equal(picture.list.overflows, 1);
    picture_paint(&picture, 0, 7);
    assert_int_equal(picture.pixels[0], color_to_rgb565(FAR));
    picture_free(&picture);
}

static void a_viewport_shows_what_a_picture_of_its_size_would_and_nothing_outside(void **state)
{
    (void)state;
    Random random = {5};
    for (uint32_t seed = 0; seed < 90; seed++) {
        int left = random_int(&random, 0, WIDTH - 1), top = random_int(&random, 0, HEIGHT - 1);
        int width = random_int(&random, 1, WIDTH), height = random_int(&random, 1, HEIGHT);
        Picture whole = picture_new(WIDTH, HEIGHT, LIST_SIZE);
        gfx_rectangle(&whole.list, (Point){0, 0}, (Point){WIDTH, HEIGHT}, SKY);
        DrawList view = gfx_viewport_begin(&whole.list, left, top, width, height);
        draw_split(&view, seed);
        gfx_viewport_end(&whole.list, &view);
        gfx_rectangle(&whole.list, (Point){0, 30}, (Point){WIDTH, 31}, PLAYER);
        picture_assert_complete(&whole, 1 + (int)seed % 9);

        width = min_int(width, WIDTH - left);
        height = min_int(height, HEIGHT - top);
        Picture alone = picture_new(width, height, LIST_SIZE);
        draw_split(&alone.list, seed);
        picture_paint(&alone, 0, height);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int x = i % WIDTH - left, y = i / WIDTH - top;
            bool inside = x >= 0 && x < width && y >= 0 && y < height;
            Rgb565 expected = inside ? alone.pixels[y * width + x] : color_to_rgb565(SKY);
            assert_int_equal(whole.pixels[i], i / WIDTH == 30 ? color_to_rgb565(PLAYER) : expected);
        }
        picture_free(&whole);
        picture_free(&alone);
    }
}

static void a_viewport_outside_the_picture_shows_nothing(void **state)
{
    (void)state;
    static const int boxes[][4] = {{WIDTH, 0, 9, 9}, {0, -20, 9, 9}, {5, 5, -3, 9}, {5, 5, 9, 0}};
    Picture picture = picture_new(WIDTH, HEIGHT, LIST_SIZE);
    for (int i = 0; i < COUNT_OF(boxes); i++) {
        const int *box = boxes[i];
        DrawList view = gfx_viewport_begin(&picture.list, box[0], box[1], box[2], box[3]);
        draw_jumble(&view, 1);
        gfx_viewport_end(&picture.list, &view);
    }
    picture_paint(&picture, 7, 16);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        assert_int_equal(picture.pixels[i], 7);
    assert_int_equal(picture.list.overflows, 0);
    picture_free(&picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bytes_used_are_exactly_the_memory_that_a_frame_needs),
        cmocka_unit_test(a_full_list_keeps_the_sky_and_the_player_and_drops_what_is_far),
        cmocka_unit_test(a_loan_that_cannot_be_met_costs_no_figure),
        cmocka_unit_test(a_viewport_shows_what_a_picture_of_its_size_would_and_nothing_outside),
        cmocka_unit_test(a_viewport_outside_the_picture_shows_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
