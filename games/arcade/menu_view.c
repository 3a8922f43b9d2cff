#include "arcade/menu_view.h"

#include "arcade/logo.h"
#include "arcade/menu.h"
#include "common/hud.h"

enum { HINT_COLOR = 0x8890C0, OUT_OF_REACH_COLOR = 0x687098 };

/* In units. */
enum {
    ROW_HIGH = 20,
    ROW_GAP = 3,
    CAPTION_HIGH = 10,
    ARROW_ROOM = 11,
    SIDE_WIDE = 128, /* The title's menu, beside the car */
    RACE_WIDE = 156, /* The race menu */
    PAUSE_WIDE = 164,
    HINT_HIGH = 13,
    FOOTNOTE_MARGINS = 4,
};

Point units_from(const DrawList *list, Point from, float x, float y)
{
    return (Point){from.x + x * hud_unit(list), from.y + y * hud_unit(list)};
}

/* A triangle centred on `at` that points along (x, y), which is one unit long. */
static void draw_arrow(DrawList *list, Point at, float x, float y, Color color)
{
    Point corners[3] = {units_from(list, at, 2.5f * x, 2.5f * y),
                        units_from(list, at, -2.5f * x + 4.5f * y, -2.5f * y + 4.5f * x),
                        units_from(list, at, -2.5f * x - 4.5f * y, -2.5f * y - 4.5f * x)};
    gfx_polygon(list, corners, 3, color);
}

static void draw_plate(DrawList *list, Point at, float wide, float high, bool chosen)
{
    hud_plate(list, units_from(list, at, 1, 2), wide, high, HUD_INK);
    hud_plate(list, at, wide, high, chosen ? PLATE_CHOSEN_COLOR : PLATE_COLOR);
}

/* A value between two arrows, in a space `wide` units across. A long name is set smaller. */
static void draw_value(const Arcade *arcade, DrawList *list, Item item, Point at, float wide)
{
    ShortString value = item_value(arcade, item);
    bool chosen = item == arcade->cursor;
    bool fits = (float)(2 * gfx_capitals_width(value.text)) <= wide - 2 * ARROW_ROOM;
    hud_text(list, units_from(list, at, wide / 2 - 1, fits ? 3 : 7), ALIGN_CENTRE, fits ? 2 : 1,
             chosen ? HUD_WHITE : HUD_GOLD, value.text);
    if (chosen && arcade->mapper.hands == HANDS_KEYS)
        draw_arrow(list, units_from(list, at, 6, ROW_HIGH / 2.0f), -1, 0, HUD_GOLD);
    if (chosen)
        draw_arrow(list, units_from(list, at, wide - 7, ROW_HIGH / 2.0f), 1, 0, HUD_GOLD);
}

/* Returns its height. In a narrow row the value goes under its label. */
static float draw_row(const Arcade *arcade, DrawList *list, Item item, Point at, float wide)
{
    bool chosen = item == arcade->cursor;
    bool stacked = item_has_value(item) && wide < SHEET_WIDE;
    float high = stacked ? ROW_HIGH + CAPTION_HIGH - 1 : ROW_HIGH;
    Color color = chosen ? HUD_WHITE : HUD_PALE;
    if (!chosen && arcade->mapper.hands == HANDS_LEAN && !item_takes_lean(item))
        color = OUT_OF_REACH_COLOR;
    draw_plate(list, at, wide, high, chosen);
    if (stacked) {
        hud_text(list, units_from(list, at, wide / 2 + 1, 3), ALIGN_CENTRE, 1, color,
                 item_label(item));
        draw_value(arcade, list, item, units_from(list, at, 0, CAPTION_HIGH - 1), wide);
    } else if (item == ITEM_PAGE) {
        draw_value(arcade, list, item, at, wide);
    } else if (item_has_value(item)) {
        float room = item == ITEM_BUS ? 124 : 84;
        hud_text(list, units_from(list, at, 8, 3), ALIGN_LEFT, 2, color, item_label(item));
        draw_value(arcade, list, item, units_from(list, at, wide - room - 2, 0), room);
    } else {
        hud_text(list, units_from(list, at, wide / 2 - 1, 3), ALIGN_CENTRE, 2, color,
                 item_label(item));
    }
    return high;
}

static void draw_rows(const Arcade *arcade, DrawList *list, Point at, float wide)
{
    Menu menu = menu_items(arcade);
    for (int i = 0; i < menu.count; i++) {
        float high = draw_row(arcade, list, menu.items[i], at, wide);
        at = units_from(list, at, 0, high + ROW_GAP);
    }
}

/* At the right of the picture, but no farther out than on a wide screen. */
static Point beside_car(const DrawList *list, float wide, float y)
{
    Point at = hud_at(list, MIDDLE_RIGHT, -wide - 8, y);
    at.x = min_float(at.x, hud_at(list, MIDDLE_CENTRE, 190 - wide, y).x);
    return at;
}

/* A card in the middle of the picture, with room for `high` units of rows under its heading.
 * Returns where they start. */
static Point draw_card(DrawList *list, float wide, float high, const char *heading)
{
    enum { MARGIN = 10, HEADING_HIGH = 30, RULE = 2 };
    float half = wide / 2 + MARGIN, top = -(high + HEADING_HIGH + 6) / 2 - 8;
    float bottom = top + HEADING_HIGH + high + 4;
    gfx_rectangle(list, hud_at(list, MIDDLE_CENTRE, -half, top - RULE),
                  hud_at(list, MIDDLE_CENTRE, half, top), PLATE_CHOSEN_COLOR);
    gfx_rectangle(list, hud_at(list, MIDDLE_CENTRE, -half, top),
                  hud_at(list, MIDDLE_CENTRE, half, bottom), HUD_INK);
    hud_text(list, hud_at(list, MIDDLE_CENTRE, -2, top + 4), ALIGN_CENTRE, 3, HUD_GOLD, heading);
    return hud_at(list, MIDDLE_CENTRE, -wide / 2, top + HEADING_HIGH);
}

static void draw_rows_on_card(const Arcade *arcade, DrawList *list, float wide, const char *heading)
{
    float high = (float)(menu_items(arcade).count * (ROW_HIGH + ROW_GAP));
    draw_rows(arcade, list, draw_card(list, wide, high, heading), wide);
}

static void draw_strip(DrawList *list, float high, Color color)
{
    gfx_rectangle(list, hud_at(list, BOTTOM_LEFT, 0, -high), hud_at(list, BOTTOM_RIGHT, 0, 0),
                  color);
}

/* A dot cannot shrink below a pixel, so a small picture does without a line that would not fit. */
static void draw_footnote(DrawList *list, float y, Color color, const char *text)
{
    if ((float)gfx_capitals_width(text) <= hud_room(list).x - FOOTNOTE_MARGINS)
        hud_text(list, hud_at(list, BOTTOM_CENTRE, 0, y), ALIGN_CENTRE, 1, color, text);
}

static const char *hint(const Arcade *arcade)
{
    if (arcade->mapper.hands == HANDS_LEAN)
        return "LEAN LEFT: NEXT     LEAN RIGHT: CHOOSE";
    if (arcade->mapper.hands == HANDS_BUTTONS)
        return "LEFT: NEXT     RIGHT: CHOOSE";
    if (arcade->cursor >= ITEM_LETTER)
        return "TYPE, OR UP AND DOWN     ENTER: NEXT";
    return "ARROWS: MOVE   ENTER: CHOOSE   ESC: BACK";
}

static void draw_hints(const Arcade *arcade, DrawList *list)
{
    const char *help = item_help(arcade, arcade->cursor);
    draw_strip(list, 2 * HINT_HIGH - 1, HUD_INK);
    draw_footnote(list, -21, HUD_WHITE, help);
    draw_footnote(list, -10, HINT_COLOR, hint(arcade));
}

/* One row within the lowest 40 units: the initials, if there is a record to sign, and what next. */
static void draw_prompt(const Arcade *arcade, DrawList *list)
{
    enum { LETTER_WIDE = 22, BUTTON_WIDE = 76, CAPTION_WIDE = 68 };
    Menu menu = menu_items(arcade);
    bool signing = menu.items[0] == ITEM_LETTER;
    Point at = hud_at(list, BOTTOM_CENTRE, signing ? -152 : -BUTTON_WIDE - 2, -37);
    draw_strip(list, 40, HUD_INK);
    if (signing) {
        const Prize *prize = prizes_won(&arcade->prizes);
        ShortString place = {0};
        short_string_add(&place, prize->table.lowest_wins ? "BEST LAP" : "NUMBER ");
        if (!prize->table.lowest_wins)
            short_string_add_number(&place, (uint32_t)prize->place + 1, 1);
        hud_text(list, units_from(list, at, 2, 2), ALIGN_LEFT, 1, HUD_GOLD, "RECORD!");
        hud_text(list, units_from(list, at, 2, 12), ALIGN_LEFT, 1, HUD_WHITE, place.text);
        at = units_from(list, at, CAPTION_WIDE, 0);
    }
    for (int i = 0; i < menu.count; i++) {
        Item item = menu.items[i];
        if (item < ITEM_LETTER) {
            draw_row(arcade, list, item, at, BUTTON_WIDE);
        } else {
            draw_plate(list, at, LETTER_WIDE, ROW_HIGH, item == arcade->cursor);
            hud_text(list, units_from(list, at, LETTER_WIDE / 2.0f - 1, 3), ALIGN_CENTRE, 2,
                     item == arcade->cursor ? HUD_WHITE : HUD_GOLD, item_value(arcade, item).text);
        }
        float gap = item == ITEM_LETTER + INITIALS_LENGTH - 1 ? 9 : 3;
        at = units_from(list, at, (item < ITEM_LETTER ? BUTTON_WIDE : (float)LETTER_WIDE) + gap, 0);
    }
    draw_footnote(list, -10, HINT_COLOR, hint(arcade));
}

static void draw_records(const Arcade *arcade, DrawList *list)
{
    enum { STEP = ROW_HIGH + ROW_GAP };
    Point at = draw_card(list, SHEET_WIDE, 2 * STEP + RECORDS_HIGH, "RECORDS");
    draw_row(arcade, list, ITEM_PAGE, at, SHEET_WIDE);
    records_draw(arcade, list, units_from(list, at, 0, STEP));
    draw_row(arcade, list, ITEM_BACK, units_from(list, at, 0, STEP + RECORDS_HIGH), SHEET_WIDE);
}

void menu_draw(const Arcade *arcade, DrawList *list)
{
    switch (arcade->screen) {
    case SCREEN_TITLE:
        logo_draw(list, hud_at(list, TOP_CENTRE, 0, 14));
        draw_rows(arcade, list, beside_car(list, SIDE_WIDE, -34), SIDE_WIDE);
        break;
    case SCREEN_RACE_MENU:
        logo_draw(list, hud_at(list, TOP_CENTRE, 0, 14));
        draw_rows(arcade, list, beside_car(list, RACE_WIDE, -49), RACE_WIDE);
        break;
    case SCREEN_RECORDS:
        draw_records(arcade, list);
        break;
    case SCREEN_SETTINGS:
        draw_rows_on_card(arcade, list, SHEET_WIDE, "SETTINGS");
        break;
    case SCREEN_PAUSED:
        draw_rows_on_card(arcade, list, PAUSE_WIDE,
                          arcade->lost_board && !arcade->mapper.live ? "NO BOARD" : "PAUSED");
        break;
    case SCREEN_RESULTS:
        draw_prompt(arcade, list);
        return;
    case SCREEN_ATTRACT:
        logo_draw(list, hud_at(list, TOP_CENTRE, 0, 14));
        draw_strip(list, HINT_HIGH, HUD_INK);
        draw_footnote(list, -10,
                      arcade->screen_ticks % TICKS_PER_SECOND < 40 ? HUD_WHITE : HUD_GOLD,
                      arcade->mapper.live ? "LEAN TO PLAY" : "PRESS LEFT OR RIGHT TO PLAY");
        return;
    case SCREEN_PLAYING:
        return;
    }
    draw_hints(arcade, list);
}
