/* The pages of the records screen. */
#include "arcade/menu.h"
#include "arcade/menu_view.h"
#include "common/hud.h"

enum { LINE_HIGH = 21, LINE_STEP = RECORDS_HIGH / TABLE_PLACES };

/* `caption` and `note` are small, one above the other. An empty place has no record. */
static void draw_line(DrawList *list, Point at, const char *caption, const char *note,
                      const Record *record, const char *value, Color color)
{
    hud_plate(list, at, SHEET_WIDE, LINE_HIGH, 0x181C40);
    hud_text(list, units_from(list, at, 8, *note ? 2 : 7), ALIGN_LEFT, 1, color, caption);
    hud_text(list, units_from(list, at, 7, 12), ALIGN_LEFT, 1, HUD_PALE, note);
    if (!record) {
        hud_text(list, units_from(list, at, SHEET_WIDE - 10, 4), ALIGN_RIGHT, 2, 0x50588C, "---");
        return;
    }
    hud_text(list, units_from(list, at, 134, 4), ALIGN_LEFT, 2, color, record->initials);
    bool fits = gfx_capitals_width(value) <= 46;
    hud_text(list, units_from(list, at, SHEET_WIDE - 9, fits ? 4 : 7), ALIGN_RIGHT, fits ? 2 : 1,
             color, value);
}

static void draw_scores(const RecordTable *table, int page, DrawList *list, Point at)
{
    static const char *const places[TABLE_PLACES] = {"1ST", "2ND", "3RD", "4TH", "5TH"};
    for (int i = 0; i < TABLE_PLACES; i++) {
        const Record *record = &table->records[i];
        ShortString note = {0}, value = {0};
        if (record->value && page != 0) {
            short_string_add(&note, difficulty_name(record->difficulty));
            short_string_add(&note, page == 1 ? ", STAGE " : ", PLACE ");
            short_string_add_number(&note, record->detail, 1);
        }
        short_string_add_number(&value, record->value, 1);
        draw_line(list, units_from(list, at, 0, (float)(i * LINE_STEP)), places[i], note.text,
                  record->value ? record : NULL, value.text, i == 0 ? HUD_GOLD : HUD_WHITE);
    }
}

static void draw_laps(const Arcade *arcade, DrawList *list, Point at)
{
    for (int circuit = 1; circuit < menu_circuit_count(arcade); circuit++) {
        const TrackPlan *plan = menu_circuit(arcade, circuit);
        const Record *record = &arcade->shown_records.records[circuit - 1];
        if (!record->value)
            record = NULL;
        ShortString time = {0};
        if (record)
            short_string_add_time(&time, ticks_to_hundredths(record->value));
        draw_line(list, units_from(list, at, 0, (float)((circuit - 1) * LINE_STEP)),
                  circuit_name(plan), record ? difficulty_name(record->difficulty) : "", record,
                  time.text, HUD_WHITE);
    }
}

void records_draw(const Arcade *arcade, DrawList *list, Point top_left)
{
    if (arcade->records_page == PAGE_LAPS)
        draw_laps(arcade, list, top_left);
    else
        draw_scores(&arcade->shown_records, arcade->records_page, list, top_left);
}
