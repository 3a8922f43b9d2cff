#include <string.h>

#include "race/landscapes/definition.h"
#include "tests/support/test.h"

/* For an array or a struct of one type, in which a zero means that something was left out. */
#define assert_filled(land, part, type)                                                            \
    check_filled(land, #part, &(land)->part, sizeof((land)->part), sizeof(type))

static void check_filled(const LandscapeDefinition *land, const char *name, const void *part,
                         size_t size, size_t each)
{
    static const uint8_t zero[sizeof(void *)];
    for (size_t at = 0; at < size; at += each)
        if (memcmp((const uint8_t *)part + at, zero, each) == 0)
            fail_msg("%s: item %zu of .%s is not set", land->name, at / each, name);
}

static void every_landscape_has_every_part(void **state)
{
    (void)state;
    for (Landscape number = 0; number < LAND_COUNT; number++) {
        const LandscapeDefinition *land = landscape_get(number);
        assert_non_null(land->name);
        assert_filled(land, map_color, Color);
        assert_filled(land, road, uint8_t);
        assert_filled(land, roadside, uint8_t);
        assert_filled(land, air, Color);
        assert_filled(land, inks, Color);
        assert_filled(land, buildings.walls, Color);
        assert_filled(land, buildings.glass, Color);
        assert_filled(land, buildings.roof, Color);
        assert_filled(land, buildings.piers, float);
        for (int i = 0; i < 2; i++) {
            const SkylineLayer *layer = &land->skyline[i];
            assert_true(layer->cell_width && layer->cells && layer->highest && layer->color);
        }
        for (Landscape other = 0; other < number; other++)
            assert_string_not_equal(land->name, landscape_name(other));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_landscape_has_every_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
