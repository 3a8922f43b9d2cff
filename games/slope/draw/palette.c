#include "slope/draw/palette.h"

/* The rows of inks are: sky, horizon, sun, cloud; range, lit, snow; valley, field, water; mist,
 * star. Ground, lit; rock, lit; leaf, lit; bloom, lit. Wood, lamp; road, mark, kerb; danger, ramp;
 * light, shade. */
/* clang-format off */
static const SlopeLandscape landscapes[] = {
    {"HIGH PASTURE",
     {PROP_PINE, PROP_PINE, PROP_PINE, PROP_PINE, PROP_OAK, PROP_OAK, PROP_BOULDER, PROP_BUSH},
     {0x1C78E8, 0xA8E4F8, 0xFFFCE0, 0xF4FCFF, 0x5C88D0, 0x88B4E8, 0xF8FCFF,
      0x68B8B0, 0x98D8B0, 0x58A8F0, 0xD0ECF8, 0x1C78E8,
      0x188860, 0x90D848, 0x48588C, 0xB8BCCC, 0x085058, 0x189068, 0x107040, 0xA8E040,
      0x503848, 0xFFE890, 0x404870, 0xF8F8FF, 0xFFC828, 0xFF3848, 0x20E0C0, 0xFFFFFF, 0x7878B8}},
    {"AMBER WOODS",
     {PROP_OAK, PROP_OAK, PROP_OAK, PROP_POPLAR, PROP_POPLAR, PROP_POPLAR, PROP_PINE, PROP_BUSH},
     {0x2898A8, 0xFFE8B0, 0xFFFFF0, 0xFFF4D8, 0x9888A0, 0xE0B098, 0xFFF4E0,
      0xD8A878, 0xF0CC80, 0x78C0C8, 0xFFE0B0, 0x2898A8,
      0xA85828, 0xF8B838, 0x684058, 0xD89870, 0x881838, 0xE03830, 0xE87010, 0xFFD038,
      0x482030, 0xFFF0B0, 0x483850, 0xFFF4E0, 0x28C0C0, 0x2088FF, 0x60F080, 0xFFF8E8, 0x9070A0}},
    {"EMBER CANYON",
     {PROP_CACTUS, PROP_CACTUS, PROP_CACTUS, PROP_HOODOO, PROP_HOODOO, PROP_BOULDER, PROP_BUSH,
      PROP_BUSH},
     {0x582890, 0xFFA060, 0xFFF0A0, 0xFF8890, 0x803888, 0xC85080, 0xFFA888,
      0xC05880, 0xE07880, 0xFFD088, 0xF89888, 0x8050A8,
      0x882858, 0xF88048, 0x582058, 0xE05848, 0x183850, 0x288870, 0x602060, 0xB04078,
      0x381838, 0xFFE070, 0x382050, 0xFFE0C8, 0xFF5080, 0x20E0E8, 0x70E048, 0xFFF0E0, 0x8860B0}},
    {"MIDNIGHT RIDGE",
     {PROP_PINE, PROP_PINE, PROP_PINE, PROP_PINE, PROP_POPLAR, PROP_POPLAR, PROP_BOULDER, PROP_BUSH},
     {0x080828, 0x4048B8, 0xE8F4FF, 0x6870D0, 0x181C58, 0x303C88, 0x90A8E8,
      0x202870, 0x303890, 0x70A0F0, 0x4850B0, 0xFFFFFF,
      0x202868, 0x3880C0, 0x181848, 0x5860B8, 0x083058, 0x18A0A8, 0x582898, 0xB060F0,
      0x080818, 0xFFD860, 0x181838, 0x50F8FF, 0x3898FF, 0xFF3090, 0x90FF50, 0xF0F0FF, 0x7070C8}},
    {"BLOSSOM DAWN",
     {PROP_OAK, PROP_OAK, PROP_OAK, PROP_OAK, PROP_PINE, PROP_PINE, PROP_PINE, PROP_BOULDER},
     {0x6878E0, 0xFFD0C8, 0xFFFCE8, 0xFFE8E8, 0x8880D0, 0xC8A8E0, 0xFFF0F0,
      0xA8A0D8, 0xD0C0E8, 0x88D0F0, 0xF8D8E8, 0x6878E0,
      0x9098E0, 0xFFF8FF, 0x505098, 0xB8A0D0, 0x204878, 0x4090A8, 0xE05098, 0xFFA8C8,
      0x483060, 0xFFE8A0, 0x484080, 0xFFFFFF, 0xFF70A8, 0xFF7018, 0x30E8B0, 0xFFFFFF, 0x8878C0}},
};
/* clang-format on */

const SlopeLandscape *slope_landscape_at(const Slope *slope, uint32_t section)
{
    const uint32_t count = COUNT_OF(landscapes);
    return &landscapes[(slope->setup.seed % count + section / SECTIONS_PER_STAGE) % count];
}

/* A change of colour costs the panel every pixel that has it. So colours move in a few steps, and
 * the sky and the land take turns. */
void slope_palette_mix(const Slope *slope, Color inks[INK_COUNT])
{
    enum { STEPS = 12, STEP_TICKS = 8 };
    uint32_t section = slope->tally.score, since = slope->ticks - slope->moments.stage;
    const SlopeLandscape *now = slope_landscape_at(slope, section);
    bool changing = section >= SECTIONS_PER_STAGE && since < STEPS * STEP_TICKS;
    const SlopeLandscape *before =
        changing ? slope_landscape_at(slope, section - SECTIONS_PER_STAGE) : now;
    for (int i = 0; i < INK_COUNT; i++) {
        uint32_t step = changing ? (since + (i < INK_GROUND ? STEP_TICKS / 2 : 0)) / STEP_TICKS : 0;
        inks[i] = color_mix(before->inks[i], now->inks[i], (int)step * 256 / STEPS);
    }
}
