#include "common/hud.h"
#include "base/short_string.h"
#include "slope/draw/palette.h"
#include "slope/view.h"

enum { RESULTS_TICKS = 45 }; /* The crash has the picture to itself until then */

static const char *const section_names[SECTION_KIND_COUNT] = {
    "BLOCKS", "SLALOM", "BANKED TURN", "JUMP", "DIAGONALS", "THE DROP", "SLIDERS", "NARROWS",
};

static ShortString number_with(uint32_t number, const char *unit)
{
    ShortString string = {0};
    short_string_add_number(&string, number, 1);
    short_string_add(&string, unit);
    return string;
}

static uint32_t to_kmh(float speed)
{
    return (uint32_t)round_to_int(speed * 3.6f);
}

static bool is_recent(const Slope *slope, uint32_t moment, uint32_t ticks)
{
    return moment && slope->ticks - moment < ticks;
}

/* A label over a large skeleton, on a plate in a top corner. */
static void draw_gauge(DrawList *list, Anchor corner, const char *label, uint32_t value,
                       Color color)
{
    float left = corner == TOP_LEFT ? 7 : -57;
    hud_plate(list, hud_at(list, corner, left, 5), 50, 30, HUD_INK);
    hud_label(list, hud_at(list, corner, left + 26, 8), ALIGN_CENTRE, 1, HUD_PALE, label);
    hud_label(list, hud_at(list, corner, left + 23, 18), ALIGN_CENTRE, 2, color,
              number_with(value, "").text);
}

/* A pip for each section of the stage. */
static void draw_progress(const Slope *slope, DrawList *list)
{
    for (uint32_t i = 0; i < SECTIONS_PER_STAGE; i++)
        hud_plate(list, hud_at(list, TOP_LEFT, 3 + 8.5f * (float)i, 37), 7, 3,
                  i < slope->tally.score % SECTIONS_PER_STAGE ? HUD_GOLD : HUD_INK);
}

static void draw_banner(DrawList *list, float top, int size, Color color, const char *text)
{
    float width = (float)(gfx_capitals_width(text) * size + 14);
    hud_plate(list, hud_at(list, TOP_CENTRE, -width / 2, top), width,
              (float)(TEXT_DOTS_HIGH * size + 6), HUD_INK);
    hud_label(list, hud_at(list, TOP_CENTRE, size > 1 ? (float)-size : 0, top + 3), ALIGN_CENTRE,
              size, color, text);
}

static void draw_messages(const Slope *slope, DrawList *list)
{
    const SlopeMoments *moments = &slope->moments;
    if (slope->ticks < 110 || is_recent(slope, moments->stage, 110))
        draw_banner(list, 15, 2, HUD_WHITE, slope_landscape_at(slope, slope->tally.score)->name);
    else if (is_recent(slope, moments->point, 70))
        draw_banner(list, 15, 1, HUD_GOLD,
                    section_names[descent_slab(&slope->descent, slope->rider.slab)->kind]);
    Point aside = hud_at(list, BOTTOM_CENTRE, 0, -18);
    if (is_recent(slope, moments->close_call, 40))
        hud_text(list, aside, ALIGN_CENTRE, 2, HUD_GOLD, "CLOSE!");
    else if (slope->setup.countdown && slope->ticks < 110)
        hud_text(list, hud_at(list, BOTTOM_CENTRE, 0, -12), ALIGN_CENTRE, 1, HUD_WHITE,
                 "< LEAN TO STEER >");
}

/* They stand either side of the wreck. */
static void draw_results(const Slope *slope, DrawList *list)
{
    const struct {
        const char *label;
        ShortString value;
    } rows[] = {
        {"DISTANCE", number_with(slope->tally.distance_m, " M")},
        {"TOP SPEED", number_with(to_kmh(slope->top_speed), " KM/H")},
        {"CLOSE CALLS", number_with(slope->wreck.close_calls, "")},
    };
    hud_plate(list, hud_at(list, MIDDLE_CENTRE, -146, -44), 84, 78, HUD_INK);
    hud_label(list, hud_at(list, MIDDLE_CENTRE, -98, -36), ALIGN_CENTRE, 1, HUD_PALE, "SCORE");
    hud_label(list, hud_at(list, MIDDLE_CENTRE, -107, -16), ALIGN_CENTRE,
              slope->tally.score < 100 ? 5 : 3, HUD_GOLD, number_with(slope->tally.score, "").text);
    hud_plate(list, hud_at(list, MIDDLE_CENTRE, 62, -44), 84, 78, HUD_INK);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        float x = 110 - 6 * (float)i, y = -37 + 24 * (float)i;
        hud_label(list, hud_at(list, MIDDLE_CENTRE, x, y), ALIGN_CENTRE, 1, HUD_PALE,
                  rows[i].label);
        hud_label(list, hud_at(list, MIDDLE_CENTRE, x - 2, y + 10), ALIGN_CENTRE, 1, HUD_WHITE,
                  rows[i].value.text);
    }
    draw_banner(list, 15, 2, HUD_RED, slope->wreck.struck >= 0 ? "WIPEOUT!" : "BAILED OUT!");
}

void slope_draw_hud(const Slope *slope, DrawList *list)
{
    if (slope->phase == SLOPE_CRASHED && slope->phase_ticks >= RESULTS_TICKS) {
        draw_results(slope, list);
        return;
    }
    bool crashed = slope->phase == SLOPE_CRASHED;
    draw_gauge(list, TOP_LEFT, "SCORE", slope->tally.score,
               is_recent(slope, slope->moments.point, 24) ? HUD_WHITE : HUD_GOLD);
    draw_progress(slope, list);
    draw_gauge(list, TOP_RIGHT, "KM/H", to_kmh((crashed ? &slope->wreck : &slope->rider)->speed),
               HUD_WHITE);
    if (!crashed)
        draw_messages(slope, list);
}
