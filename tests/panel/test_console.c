#include <string.h>

#include "platforms/console/console.h"
#include "race/assets/car.h"
#include "sim/ili9341_bus.h"
#include "tests/support/test.h"

static Console console;
static Ili9341Bus model;

static void assert_exact_frames(int count)
{
    static Rgb565 rendered[ILI9341_PIXELS], shown[ILI9341_PIXELS];
    for (int frame = 0; frame < count; frame++) {
        console_frame(&console, &(Controls){0});
        if (model.chip.error)
            fail_msg("%s", model.chip.error);
        assert_int_equal(console.list.overflows, 0);
        memset(rendered, frame, sizeof rendered); /* So that a pixel left uncovered shows. */
        gfx_paint(&console.list, &(Band){rendered, PANEL_WIDTH, 0, PANEL_HEIGHT});
        ili9341_picture(&model.chip, shown);
        assert_true(memcmp(shown, rendered, sizeof shown) == 0);
    }
}

static void the_panel_shows_every_frame_of_the_title_and_both_games_exactly(void **state)
{
    (void)state;
    for (PanelPath path = 0; path < PANEL_PATH_COUNT; path++) {
        arcade_init(&console.arcade, &(ArcadeSetup){.seed = 3, .car = &car_mesh, .console = true});
        panel_start(&console.panel, ili9341_bus_start(&model, NULL), (PanelOptions){.path = path});
        assert_exact_frames(30);
        arcade_play(&console.arcade,
                    &(Run){GAME_RACE, 3, .autopilot = true, .landscape = LAND_CITY});
        assert_exact_frames(600);
        arcade_play(&console.arcade, &(Run){GAME_SLOPE, 3, .autopilot = true});
        assert_exact_frames(400);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_panel_shows_every_frame_of_the_title_and_both_games_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
