/* What the picture shows of the car that it follows. */
#include "race/draw/vehicle_art.h"
#include "race/view.h"
#include "tests/race/alone.h"
#include "tests/support/picture.h"
#include "tests/support/test.h"

static Race race;

/* The rectangle around the pixels in which two pictures differ, and how many do. */
typedef struct {
    int count, left, right, top, bottom;
} Difference;

static Picture painted(int width, int height, RaceView view)
{
    Picture picture = picture_new(width, height, 1 << 20);
    Scene scene = scene_new(&picture.list);
    race_draw(&race, &view, &scene);
    picture_paint(&picture, 0, height);
    return picture;
}

/* Frees both. */
static Difference difference(Picture a, Picture b)
{
    int width = a.list.width, height = a.list.height;
    Difference found = {.left = width, .top = height};
    for (int i = 0; i < width * height; i++) {
        int x = i % width, y = i / width;
        if (a.pixels[i] != b.pixels[i])
            found = (Difference){found.count + 1, min_int(found.left, x), max_int(found.right, x),
                                 min_int(found.top, y), max_int(found.bottom, y)};
    }
    picture_free(&a);
    picture_free(&b);
    return found;
}

static int start_alone(void **state)
{
    (void)state;
    race_start(&race, &(RaceSetup){.seed = 2, .mode = RACE_TIME_TRIAL});
    for (int tick = 0; tick < 200; tick++)
        tick_alone(&race, (Input){.throttle = 1});
    return 0;
}

static Difference between_choices(int width, int height, CarChoice a, CarChoice b)
{
    race.first.driver.choice = a;
    Picture first = painted(width, height, (RaceView){.blend = 1});
    race.first.driver.choice = b;
    return difference(first, painted(width, height, (RaceView){.blend = 1}));
}

static void every_model_and_paint_looks_different(void **state)
{
    (void)state;
    for (CarModelId model = 0; model < CAR_MODEL_COUNT; model++) {
        for (CarModelId other = 0; other < model; other++)
            assert_true(between_choices(320, 240, (CarChoice){(uint8_t)model, 0},
                                        (CarChoice){(uint8_t)other, 0})
                            .count > 1000);
        for (int paint = 1; paint < CAR_PAINTS; paint++)
            assert_true(between_choices(320, 240, (CarChoice){(uint8_t)model, (uint8_t)paint},
                                        (CarChoice){(uint8_t)model, (uint8_t)(paint - 1)})
                            .count > 500);
    }
    for (int kind = 0; kind < COUNT_OF(traffic_art); kind++)
        assert_in_range(traffic_art[kind].mesh->color_count, 2, STOCK_MOST_COLORS);
}

static void the_car_sits_low_and_whole_in_a_picture_of_any_shape(void **state)
{
    (void)state;
    static const int sizes[][2] = {{320, 240}, {640, 360},  {360, 640},
                                   {300, 900}, {1280, 360}, {320, 120}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        int width = sizes[i][0], height = sizes[i][1];
        Difference car =
            between_choices(width, height, (CarChoice){CAR_COMET, 0}, (CarChoice){CAR_COMET, 2});
        assert_in_range(car.bottom, height * 3 / 4, height * 19 / 20);
        assert_true(car.top > height / 2 && car.right - car.left > min_int(width, height) / 5);
    }
}

/* What changes in the picture when the car's state does. */
static Difference with_car(int width, int height, Car car, bool reduced_motion)
{
    RaceView view = {.blend = 0.5f, .reduced_motion = reduced_motion};
    Car before = race.first.driver.car;
    Picture plain = painted(width, height, view);
    race.first.driver.car = car;
    Difference found = difference(plain, painted(width, height, view));
    race.first.driver.car = before;
    return found;
}

static void boost_slipstream_and_drift_show_even_on_the_panel_with_reduced_motion(void **state)
{
    (void)state;
    Car boosting = race.first.driver.car, drafting = boosting, drifting = boosting;
    boosting.boost_ticks = 60;
    drafting.draft = 1;
    drifting.drift_ticks = 30;
    assert_true(with_car(320, 240, boosting, true).count > 100);
    assert_true(with_car(320, 240, drafting, true).count > 20);
    assert_true(with_car(320, 240, drifting, true).count > 20);
}

static void with_reduced_motion_nothing_stirs_the_sky(void **state)
{
    (void)state;
    Car cars[3] = {race.first.driver.car, race.first.driver.car, race.first.driver.car};
    cars[0].boost_ticks = 60;
    cars[1].rough = 1;
    cars[2].crash_ticks = CRASH_TICKS - 1;
    for (int i = 0; i < COUNT_OF(cars); i++) {
        assert_true(with_car(640, 360, cars[i], false).top < 140);
        assert_true(with_car(640, 360, cars[i], true).top > 160);
    }
}

static void each_player_sees_their_own_car(void **state)
{
    (void)state;
    static RacePlayer second;
    race_start(&race, &(RaceSetup){.seed = 2, .second = &second});
    Picture before = painted(320, 240, (RaceView){.player = 1});
    second.driver.choice.paint++;
    Difference car = difference(before, painted(320, 240, (RaceView){.player = 1}));
    assert_true(car.count > 500 && car.left < 160 && car.right > 160);
}

static void count_surface(void *watcher, const Scene *scene, const Vec3 *seen, int count)
{
    (void)scene, (void)seen, (void)count;
    ++*(int *)watcher;
}

static int surfaces_at(int width, int height)
{
    static void *memory[1 << 17];
    DrawList list;
    gfx_begin(&list, (void *)memory, sizeof memory, width, height);
    int count = 0;
    Scene scene = scene_new(&list);
    scene.watch = count_surface;
    scene.watcher = &count;
    race_draw(&race, &(RaceView){.blend = 1}, &scene);
    return count;
}

static void all_large_pictures_show_the_same_things(void **state)
{
    (void)state;
    int least = surfaces_at(640, 360);
    assert_in_range(surfaces_at(7680, 4320), least * 98 / 100, least * 102 / 100);
    assert_true(surfaces_at(426, 240) < least * 2 / 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(every_model_and_paint_looks_different, start_alone),
        cmocka_unit_test_setup(the_car_sits_low_and_whole_in_a_picture_of_any_shape, start_alone),
        cmocka_unit_test_setup(
            boost_slipstream_and_drift_show_even_on_the_panel_with_reduced_motion, start_alone),
        cmocka_unit_test_setup(with_reduced_motion_nothing_stirs_the_sky, start_alone),
        cmocka_unit_test(each_player_sees_their_own_car),
        cmocka_unit_test_setup(all_large_pictures_show_the_same_things, start_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
