/* What the driver reads during a race. */
#include "common/hud.h"

#include "base/short_string.h"
#include "race/draw/results.h"
#include "race/view.h"

enum { MESSAGE_TICKS = 150, DIAL_MARKS = 7, DIAL_TOP_KMH = 300 };
#define DIAL_RADIUS 28.0f
#define DIAL_SWEEP (TURN * 0.7f)

static Point on_dial(Point centre, float share, float radius)
{
    float angle = (share - 0.5f) * DIAL_SWEEP;
    return (Point){centre.x + radius * sine(angle), centre.y - radius * cosine(angle)};
}

static void draw_speedometer(const Race *race, DrawList *list)
{
    float unit = hud_unit(list), radius = DIAL_RADIUS * unit;
    Point centre = hud_at(list, BOTTOM_RIGHT, -DIAL_RADIUS - 5, -DIAL_RADIUS - 5);
    gfx_ellipse(list, centre, radius, radius, HUD_PALE);
    gfx_ellipse(list, centre, radius - 1.5f * unit, radius - 1.5f * unit, HUD_INK);
    for (int i = 0; i < 2 * DIAL_MARKS - 1; i++) {
        float share = (float)i / (float)(2 * DIAL_MARKS - 2);
        Point out = on_dial(centre, share, radius * 0.88f);
        float in = i % 2 ? 0.9f : 0.8f;
        gfx_line(list, (Point){lerp(centre.x, out.x, in), lerp(centre.y, out.y, in)}, out,
                 i % 2 ? unit : 2 * unit, share > 0.7f ? HUD_RED : HUD_WHITE);
    }
    float kmh = race->car.speed * 3.6f, share = min_float(kmh / DIAL_TOP_KMH, 1);
    float quarter = TURN / 4 / DIAL_SWEEP;
    Point needle[3] = {on_dial(centre, share, radius * 0.86f),
                       on_dial(centre, share + quarter, 2 * unit),
                       on_dial(centre, share - quarter, 2 * unit)};
    gfx_polygon(list, needle, 3, HUD_GOLD);
    gfx_ellipse(list, centre, 3 * unit, 3 * unit, HUD_WHITE);
    ShortString speed = {0};
    short_string_add_number(&speed, (uint32_t)(kmh + 0.5f), 1);
    hud_label(list, (Point){centre.x, centre.y + 12 * unit}, ALIGN_CENTRE, 1, HUD_WHITE,
              speed.text);
}

/* A large number over a total, as in 2/3, under its label. */
static void draw_count(DrawList *list, Anchor anchor, float x, const char *label, uint32_t count,
                       uint32_t total)
{
    ShortString large = {0}, small = {0};
    short_string_add_number(&large, count, 1);
    hud_plate(list, hud_at(list, anchor, x, 5), 42, 29, HUD_INK);
    hud_label(list, hud_at(list, anchor, x + 21, 8), ALIGN_CENTRE, 1, HUD_GOLD, label);
    hud_label(list, hud_at(list, anchor, x + (total ? 18.0f : 19.0f), 17),
              total ? ALIGN_RIGHT : ALIGN_CENTRE, 2, HUD_WHITE, large.text);
    if (!total)
        return;
    short_string_add(&small, "/");
    short_string_add_number(&small, total, 1);
    hud_label(list, hud_at(list, anchor, x + 22, 24), ALIGN_LEFT, 1, HUD_PALE, small.text);
}

static void draw_reading(DrawList *list, int row, const char *label, const ShortString *value,
                         Color color)
{
    float y = 9 + 13 * (float)row;
    hud_label(list, hud_at(list, TOP_RIGHT, -89, y), ALIGN_LEFT, 1, HUD_GOLD, label);
    hud_label(list, hud_at(list, TOP_RIGHT, -12, y), ALIGN_RIGHT, 1, color, value->text);
}

static void draw_lap_times(const Race *race, DrawList *list)
{
    uint32_t best = race_best_lap(race);
    ShortString now = {0}, record = {0};
    short_string_add_time(&now, ticks_to_hundredths(race->lap_ticks));
    if (best)
        short_string_add_time(&record, ticks_to_hundredths(best));
    else
        short_string_add(&record, "-:--.--");
    draw_reading(list, 0, "TIME", &now, HUD_WHITE);
    draw_reading(list, 1, "BEST", &record, HUD_PALE);
}

static void draw_score(const Race *race, DrawList *list)
{
    ShortString score = {0}, distance = {0};
    short_string_add_number(&score, race->tally.score, 1);
    short_string_add_number(&distance, race->tally.distance_m / 1000, 1);
    short_string_add(&distance, ".");
    short_string_add_number(&distance, race->tally.distance_m / 100 % 10, 1);
    draw_reading(list, 0, "PTS", &score, HUD_WHITE);
    draw_reading(list, 1, "KM", &distance, HUD_PALE);
}

static void draw_time_left(const Race *race, DrawList *list)
{
    uint32_t seconds = (race->ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    ShortString left = {0};
    short_string_add_number(&left, seconds, 1);
    float width = 23 * (float)left.length + 10;
    hud_plate(list, hud_at(list, TOP_CENTRE, -width / 2, 12), width, 27, HUD_INK);
    hud_label(list, hud_at(list, TOP_CENTRE, -2, 15), ALIGN_CENTRE, 3,
              seconds <= 10 ? HUD_RED : HUD_GOLD, left.text);
}

static void say(DrawList *list, int line, int size, Color color, const char *text)
{
    hud_text(list, hud_at(list, MIDDLE_CENTRE, 0, -74 + 20 * (float)line), ALIGN_CENTRE, size,
             color, text);
}

static void draw_ways(const Race *race, DrawList *list)
{
    ShortString left = {0}, right = {0};
    short_string_add(&left, "< ");
    short_string_add(&left, landscape_name(course_destination(&race->course, -1)));
    short_string_add(&right, landscape_name(course_destination(&race->course, 1)));
    short_string_add(&right, " >");
    hud_text(list, hud_at(list, MIDDLE_CENTRE, -14, -74), ALIGN_RIGHT, 2, HUD_WHITE, left.text);
    hud_text(list, hud_at(list, MIDDLE_CENTRE, 14, -74), ALIGN_LEFT, 2, HUD_WHITE, right.text);
}

static void draw_passed_line(const Race *race, DrawList *list)
{
    ShortString string = {0};
    if (race_has_laps(race)) {
        uint32_t ticks = race->lap_times[race->lap - 2];
        short_string_add_time(&string, ticks_to_hundredths(ticks));
        say(list, 0, 2, ticks == race->best_lap_ticks ? HUD_GREEN : HUD_WHITE, string.text);
        say(list, 1, 2, HUD_GOLD, race->lap == RACE_LAPS ? "FINAL LAP" : "");
    } else if (race->setup.mode == RACE_ARCADE) {
        short_string_add(&string, "+");
        short_string_add_number(&string, race->last_gain / TICKS_PER_SECOND, 1);
        short_string_add(&string, " SECONDS");
        say(list, 0, 2, HUD_WHITE, "CHECKPOINT");
        say(list, 1, 2, HUD_GREEN, string.text);
    } else {
        say(list, 0, 2, HUD_WHITE, landscape_name(race->land));
    }
}

static void draw_message(const Race *race, DrawList *list)
{
    Along ahead = along_plus(race->car.place.along, 170);
    if (race->phase == RACE_STARTING) {
        char count[2] = {(char)('3' - min_int((int)race->phase_ticks / TICKS_PER_SECOND, 2)), 0};
        say(list, 0, 6, HUD_GOLD, count);
    } else if (race->setup.countdown && race->ticks < 45) {
        say(list, 0, 6, HUD_GREEN, "GO!");
    } else if (race->mark_clock && race->clock - race->mark_clock < MESSAGE_TICKS) {
        draw_passed_line(race, list);
    } else if (!race->course.branch && course_segment(&race->course, ahead)->spread_m > 0) {
        draw_ways(race, list);
    }
}

static void draw_drift(const Race *race, DrawList *list)
{
    uint32_t degrees = (uint32_t)(abs_float(race->car.yaw) / DEGREE + 0.5f);
    if (race->car.skid < 0.1f || degrees < 12)
        return;
    ShortString angle = {0};
    short_string_add(&angle, "DRIFT ");
    short_string_add_number(&angle, degrees, 1);
    hud_text(list, hud_at(list, BOTTOM_RIGHT, -DIAL_RADIUS - 5, -73), ALIGN_CENTRE, 1, HUD_GOLD,
             angle.text);
}

void race_draw_hud(const Race *race, DrawList *list)
{
    if (race->phase == RACE_FINISHED || race->phase == RACE_TIME_UP) {
        draw_results(race, list);
        return;
    }
    hud_plate(list, hud_at(list, TOP_RIGHT, -95, 5), 88, 29, HUD_INK);
    if (race_has_laps(race)) {
        draw_count(list, TOP_LEFT, 7, "LAP", (uint32_t)max_int(race->lap, 1), RACE_LAPS);
        draw_lap_times(race, list);
    } else {
        draw_count(list, TOP_LEFT, 7, "STAGE", race->stage + 1,
                   race->setup.mode == RACE_ARCADE ? RACE_STAGES : 0);
        draw_score(race, list);
    }
    if (race->setup.mode == RACE_CIRCUIT)
        draw_count(list, TOP_LEFT, 52, "POS", (uint32_t)race->position, RACE_RIVALS + 1);
    if (race->setup.mode == RACE_ARCADE)
        draw_time_left(race, list);
    draw_speedometer(race, list);
    draw_drift(race, list);
    draw_message(race, list);
}
