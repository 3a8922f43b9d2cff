#include "race/draw/results.h"

#include "base/short_string.h"
#include "common/hud.h"
#include "race/landscapes/definition.h"

enum { HEADLINE_TICKS = 50 };

static Point at(const DrawList *list, float x, float y)
{
    return hud_at(list, MIDDLE_CENTRE, x, y);
}

static void draw_row(DrawList *list, int row, const char *label, const ShortString *value,
                     Color color)
{
    float y = -56 + 13 * (float)row;
    hud_label(list, at(list, -80, y), ALIGN_LEFT, 1, HUD_GOLD, label);
    hud_label(list, at(list, 80, y), ALIGN_RIGHT, 1, color, value->text);
}

static void draw_time(DrawList *list, int row, const char *label, uint32_t ticks, Color color)
{
    ShortString time = {0};
    short_string_add_time(&time, ticks_to_hundredths(ticks));
    draw_row(list, row, label, &time, color);
}

static void draw_laps(const Race *race, DrawList *list)
{
    for (int lap = 0; lap < RACE_LAPS; lap++) {
        char label[] = {'L', 'A', 'P', ' ', (char)('1' + lap), 0};
        uint32_t ticks = race->lap_times[lap];
        draw_time(list, lap, label, ticks, ticks == race->best_lap_ticks ? HUD_GREEN : HUD_WHITE);
    }
}

/* Stages run from left to right; a turn to the left goes up. */
static Point stage_point(const DrawList *list, int stage, int rights)
{
    return at(list, -76 + 22 * (float)stage, -39 + 4.5f * (float)(2 * rights - stage));
}

static void draw_route(const Race *race, DrawList *list)
{
    float unit = hud_unit(list);
    for (int stage = 0; stage < RACE_STAGES - 1; stage++)
        for (int way = 0; way < 2 * (stage + 1); way++)
            gfx_line(list, stage_point(list, stage, way / 2),
                     stage_point(list, stage + 1, (way + 1) / 2), unit, 0x485080);
    int forks = min_int((int)race->forks, RACE_STAGES - 1);
    for (int stage = 0, rights = 0; stage <= forks; stage++) {
        Point here = stage_point(list, stage, rights);
        if (stage < forks) {
            rights += (int)(race->route >> (forks - 1 - stage) & 1);
            gfx_line(list, here, stage_point(list, stage + 1, rights), 2 * unit, HUD_WHITE);
        }
        Color color = landscape_get(race->visited[stage])->map_color;
        gfx_ellipse(list, here, 3.5f * unit, 3.5f * unit, color);
        hud_label(list, at(list, 80, -60 + 9 * (float)stage), ALIGN_RIGHT, 1, color,
                  landscape_name(race->visited[stage]));
    }
}

static const char *headline(const Race *race)
{
    static const char *const places[RACE_RIVALS + 1] = {"YOU WIN!",  "2ND PLACE", "3RD PLACE",
                                                        "4TH PLACE", "5TH PLACE", "6TH PLACE",
                                                        "7TH PLACE", "8TH PLACE"};
    if (race->phase == RACE_TIME_UP)
        return "TIME UP";
    if (race->setup.mode == RACE_CIRCUIT)
        return places[race->position - 1];
    return race->setup.mode == RACE_ARCADE ? "GOAL!" : "FINISH";
}

void draw_results(const Race *race, DrawList *list)
{
    hud_text(list, at(list, -2, -98), ALIGN_CENTRE, 3,
             race->phase == RACE_TIME_UP ? HUD_RED : HUD_GOLD, headline(race));
    if (race->phase_ticks < HEADLINE_TICKS)
        return;
    gfx_rectangle(list, at(list, -92, -68), at(list, 92, 23), HUD_GOLD);
    gfx_rectangle(list, at(list, -92, -67), at(list, 92, 22), HUD_INK);
    if (race_has_laps(race))
        draw_laps(race, list);
    else
        draw_route(race, list);
    ShortString score = {0};
    short_string_add_number(&score, race->tally.score, 1);
    draw_time(list, 4, "TOTAL TIME", race->ticks, HUD_WHITE);
    draw_row(list, 5, "SCORE", &score, HUD_WHITE);
}
