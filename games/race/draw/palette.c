#include "race/draw/palette.h"

#include "common/flat_prop.h"

enum { ZENITH, SKY, HORIZON, CLOUD, LIGHT, FOG, AIR_COLORS };

/* clang-format off */
static const Color AIRS[LAND_COUNT][DAYLIGHT_COUNT][AIR_COLORS] = {
    [LAND_CITY] = {
        {0x1C64E0, 0x58B0FC, 0xD4F0FF, 0xFFFFFF, 0xFFFFFF, 0xB4D8F8},
        {0x302070, 0xD84C90, 0xFFC070, 0xFF9C98, 0xFFC8B8, 0xE88C84},
        {0x060820, 0x181858, 0x683C98, 0x302870, 0x5058A0, 0x38286C}},
    [LAND_COAST] = {
        {0x0870F0, 0x38C0FF, 0xC8FFF8, 0xFFFFFF, 0xFFFFFF, 0xA0E8F8},
        {0x402880, 0xFF6878, 0xFFE088, 0xFFB890, 0xFFD0B0, 0xFFB088},
        {0x040C28, 0x0C2C60, 0x2880A8, 0x184478, 0x5070C0, 0x184878}},
    [LAND_DESERT] = {
        {0x1890D0, 0x78DCE8, 0xFFF4C8, 0xFFFCF0, 0xFFFFFF, 0xFCE0B0},
        {0x581860, 0xF04838, 0xFFD040, 0xFF8858, 0xFFC0A0, 0xF89048},
        {0x0C0628, 0x301860, 0xA84880, 0x482068, 0x6858A0, 0x582C68}},
    [LAND_MOUNTAIN] = {
        {0x2C58D0, 0x78ACF8, 0xECF4FF, 0xFFFFFF, 0xFFFFFF, 0xC0D8F4},
        {0x283078, 0xB070B8, 0xFFC8A0, 0xFFB8C0, 0xFFD0C8, 0xD8A0B0},
        {0x040A20, 0x0C2848, 0x208880, 0x184058, 0x5878B0, 0x144058}},
};

static const Color LANDS[LAND_COUNT][LAND_INKS] = {
    /* Ground and its band, verge and its band, sea, its band and surf, road and its band,
     * hill and its shade, kerb */
    [LAND_CITY] = {0x58B850, 0x4CAC4C, 0xC0C0D0, 0xB0B0C4, 0x58B850, 0x4CAC4C, 0x58B850,
                   0x545870, 0x505068, 0x50A858, 0x348058, 0xF03848},
    [LAND_COAST] = {0xF8E4A8, 0xF0D898, 0x70D058, 0x60C450, 0x10A8E0, 0x20B8E8, 0xE8FFFF,
                    0x686C84, 0x60647C, 0x58BC58, 0x309060, 0xFF4858},
    [LAND_DESERT] = {0xF0B060, 0xE8A458, 0xF8D088, 0xF0C478, 0xF0B060, 0xE8A458, 0xF0B060,
                     0x706070, 0x685868, 0xD87040, 0xA04838, 0xE03830},
    [LAND_MOUNTAIN] = {0x48A458, 0x3C9850, 0x88C060, 0x78B458, 0x48A458, 0x3C9850, 0x48A458,
                       0x586078, 0x505870, 0x8890A8, 0x606888, 0x2868E8},
};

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

void race_palette_blend(RacePalette *palette, Landscape from, Landscape to, float share, float hour)
{
    int whole = floor_to_int(hour);
    int early = whole % DAYLIGHT_COUNT, late = (whole + 1) % DAYLIGHT_COUNT;
    int later = (int)((hour - (float)whole) * 256), onward = (int)(share * 256);
    Color air[AIR_COLORS];
    for (int i = 0; i < AIR_COLORS; i++)
        air[i] = color_mix(color_mix(AIRS[from][early][i], AIRS[from][late][i], later),
                           color_mix(AIRS[to][early][i], AIRS[to][late][i], later), onward);
    int shares[DAYLIGHT_COUNT] = {0};
    shares[early] = 256 - later;
    shares[late] = later;

    palette->zenith = air[ZENITH];
    palette->sky = air[SKY];
    palette->horizon = air[HORIZON];
    palette->cloud = air[CLOUD];
    palette->light = air[LIGHT];
    palette->fog = air[FOG];
    palette->sunset = shares[DAYLIGHT_SUNSET];
    palette->night = shares[DAYLIGHT_NIGHT];
    palette->lamps = palette->night + palette->sunset * 5 / 8;

    Color reflected = color_mix(palette->light, 0xFFFFFF, 150);
    for (int i = 0; i < INK_LAMP; i++) {
        Color own = i < LAND_INKS ? color_mix(LANDS[from][i], LANDS[to][i], onward) : THINGS[i];
        palette->inks[i] =
            color_light(own, i >= INK_WHITE || i == INK_KERB ? reflected : palette->light);
    }
    palette->inks[INK_LAMP] = color_mix(0xD8E0E8, 0xFFE888, palette->lamps);
    palette->inks[INK_GLOW] =
        palette->lamps > 128 ? palette->inks[INK_LAMP] | ALPHA_25 : FLAT_HIDDEN;
}
