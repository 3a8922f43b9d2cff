#include "race/draw/palette.h"

#include "common/flat_prop.h"

/* clang-format off */
static const Color THINGS[INK_COUNT] = {
    [INK_LEAF_SHADE] = 0x18784C, [INK_LEAF] = 0x30A848, [INK_LEAF_LIGHT] = 0x80D850,
    [INK_PINE_SHADE] = 0x0C5048, [INK_PINE] = 0x208058,
    [INK_BARK] = 0x684038, [INK_BARK_LIGHT] = 0xA87850,
    [INK_STONE_SHADE] = 0x686880, [INK_STONE] = 0x9898A8, [INK_STONE_LIGHT] = 0xD0CCD0,
    [INK_CLAY_SHADE] = 0x984038, [INK_CLAY] = 0xD06840, [INK_CLAY_LIGHT] = 0xF09858,
    [INK_STEEL] = 0x485068, [INK_BLACK] = 0x181828,
    [INK_WHITE] = 0xF8F8F8, [INK_RED] = 0xF03848, [INK_YELLOW] = 0xFFD030,
    [INK_BLUE] = 0x2060E0, [INK_GREEN] = 0x109868,
};
/* clang-format on */

static Atmosphere mix_air(const Atmosphere *from, const Atmosphere *to, int amount)
{
    return (Atmosphere){
        color_mix(from->zenith, to->zenith, amount),   color_mix(from->sky, to->sky, amount),
        color_mix(from->horizon, to->horizon, amount), color_mix(from->cloud, to->cloud, amount),
        color_mix(from->light, to->light, amount),     color_mix(from->fog, to->fog, amount)};
}

void race_palette_blend(RacePalette *palette, Landscape from, Landscape to, float share, float hour)
{
    int whole = floor_to_int(hour);
    int early = whole % DAYLIGHT_COUNT, late = (whole + 1) % DAYLIGHT_COUNT;
    int later = (int)((hour - (float)whole) * 256), onward = (int)(share * 256);
    const LandscapeDefinition *old = landscape_get(from), *next = landscape_get(to);
    Atmosphere old_air = mix_air(&old->air[early], &old->air[late], later);
    Atmosphere next_air = mix_air(&next->air[early], &next->air[late], later);
    palette->air = mix_air(&old_air, &next_air, onward);
    int shares[DAYLIGHT_COUNT] = {0};
    shares[early] = 256 - later;
    shares[late] = later;

    palette->sunset = shares[DAYLIGHT_SUNSET];
    palette->night = shares[DAYLIGHT_NIGHT];
    palette->lamps = palette->night + palette->sunset * 5 / 8;

    Color reflected = color_mix(palette->air.light, 0xFFFFFF, 150);
    for (int i = 0; i < INK_LAMP; i++) {
        Color own = i < LAND_INKS ? color_mix(old->inks[i], next->inks[i], onward) : THINGS[i];
        palette->inks[i] =
            color_light(own, i >= INK_WHITE || i == INK_KERB ? reflected : palette->air.light);
    }
    palette->inks[INK_LAMP] = color_mix(0xD8E0E8, 0xFFE888, palette->lamps);
    palette->inks[INK_GLOW] =
        palette->lamps > 128 ? palette->inks[INK_LAMP] | ALPHA_25 : FLAT_HIDDEN;
}
