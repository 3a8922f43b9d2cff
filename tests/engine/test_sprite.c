#include <math.h>

#include "base/random.h"
#include "gfx/sprite.h"
#include "tests/support/picture.h"
#include "tests/support/test.h"

enum { WIDTH = 67, HEIGHT = 45, KEY = 3, BEHIND = 0xFFFF };

static const Rgb565 PIXELS[] = {1, 2, KEY, 4, 5, 6, 7, KEY, 9, 10, 11, 12, 13, 14, 15};
static const Sprite SHEET = {PIXELS, 5, 3, 5, KEY};

/* The pixel's place in the sprite, from 0 to `size`; NaN if it is too near a boundary to say. */
static double place_of(int pixel, float from, float to, int size)
{
    double place = (pixel + 0.5 - from) / ((double)to - from) * size;
    return fabs(place - round(place)) < 0.002 ? NAN : place;
}

static void each_pixel_shows_the_sprite_under_its_centre_but_for_the_key(void **state)
{
    (void)state;
    Random random = {1};
    Picture picture = picture_new(WIDTH, HEIGHT, 256);
    for (int i = 0; i < 400; i++) {
        float at[4], reach = i % 8 ? 80 : 30000;
        for (int k = 0; k < 4; k++)
            at[k] = 30 + random_float(&random, -reach, reach);
        picture_begin(&picture);
        gfx_sprite(&picture.list, &SHEET, (Point){at[0], at[1]}, (Point){at[2], at[3]});
        picture_paint(&picture, BEHIND, 1 + i % 7);
        for (int k = 0; k < WIDTH * HEIGHT; k++) {
            double u = place_of(k % WIDTH, at[0], at[2], 5),
                   v = place_of(k / WIDTH, at[1], at[3], 3);
            if (isnan(u + v))
                continue;
            Rgb565 own = u > 0 && u < 5 && v > 0 && v < 3 ? PIXELS[(int)v * 5 + (int)u] : KEY;
            assert_int_equal(picture.pixels[k], own == KEY ? BEHIND : own);
        }
    }
    picture_free(&picture);
}

static void a_part_of_a_sheet_at_its_own_size_is_copied_exactly(void **state)
{
    (void)state;
    Sprite part = gfx_sprite_part(&SHEET, 3, 1, 9, 9);
    Picture picture = picture_new(2, 2, 256);
    gfx_sprite(&picture.list, &part, (Point){0.5f, 0}, (Point){2.5f, 2});
    picture_paint(&picture, BEHIND, 1);
    assert_memory_equal(picture.pixels, ((Rgb565[]){9, 10, 14, 15}), 4 * sizeof(Rgb565));
    assert_int_equal(gfx_sprite_part(&SHEET, 5, 0, 1, 1).width, 0);
    picture_free(&picture);
}

static void light_and_haze_tint_all_but_the_key(void **state)
{
    (void)state;
    const Sprite sprite = {(Rgb565[]){0xFFFF, KEY}, 2, 1, 2, KEY};
    Picture picture = picture_new(2, 2, 256);
    gfx_tinted_sprite(&picture.list, &sprite, (Point){0, 0}, (Point){2, 1},
                      (SpriteTint){0xFF0000, 0, 0});
    gfx_tinted_sprite(&picture.list, &sprite, (Point){0, 1}, (Point){2, 2},
                      (SpriteTint){0xFF0000, 0x0000FF, 256});
    picture_paint(&picture, 7, 2);
    assert_memory_equal(picture.pixels, ((Rgb565[]){0xF800, 7, 0x001F, 7}), 4 * sizeof(Rgb565));
    picture_free(&picture);
}

static void corners_that_are_not_numbers_read_nothing_outside_the_sprite(void **state)
{
    (void)state;
    static const float odd[] = {NAN, INFINITY, -INFINITY, 3e38f, -3e38f, 5.5f, 20};
    Picture picture = picture_new(WIDTH, HEIGHT, 256);
    for (int i = 0; i < 7 * 7; i++) {
        picture_begin(&picture);
        gfx_sprite(&picture.list, &SHEET, (Point){odd[i % 7], odd[i / 7]}, (Point){odd[i / 7], 9});
        picture_paint(&picture, 1, 16);
        for (int k = 0; k < WIDTH * HEIGHT; k++)
            assert_in_range(picture.pixels[k], 1, 15);
    }
    picture_free(&picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pixel_shows_the_sprite_under_its_centre_but_for_the_key),
        cmocka_unit_test(a_part_of_a_sheet_at_its_own_size_is_copied_exactly),
        cmocka_unit_test(light_and_haze_tint_all_but_the_key),
        cmocka_unit_test(corners_that_are_not_numbers_read_nothing_outside_the_sprite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
