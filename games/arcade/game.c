#include "arcade/game.h"

#include "arcade/blob_names.h"
#include "base/random.h"

uint32_t game_today(const GameHost *host)
{
    return host->platform->today ? host->platform->today() : 0;
}

uint32_t day_seed(uint32_t day)
{
    return hash_scatter(day);
}

bool game_reduces_motion(const GameHost *host)
{
    uint8_t motion = host->settings.motion;
    return motion == MOTION_REDUCED || (motion == MOTION_AUTO && host->platform->reduced_motion);
}

ShortString table_name(const char *kind, Difficulty difficulty)
{
    ShortString name = {0};
    short_string_add(&name, kind);
    short_string_add(&name, "/");
    short_string_add(&name, difficulty_words[difficulty]);
    return name;
}

const char *difficulty_label(Difficulty difficulty)
{
    static const char *const labels[DIFFICULTY_COUNT] = {"EASY", "NORMAL", "HARD"};
    return labels[difficulty];
}

void game_describe_difficulty(GameHost *host, Menu *menu)
{
    uint8_t *difficulty = &host->settings.difficulty;
    menu_choice(menu, "DIFFICULTY", "EACH DIFFICULTY HAS ITS OWN RECORDS",
                difficulty_label(*difficulty), difficulty, DIFFICULTY_COUNT, BY_HAND);
}

static void copy_text(char *to, size_t size, const char *text)
{
    size_t length = 0;
    for (; length + 1 < size && text[length]; length++)
        to[length] = text[length];
    to[length] = '\0';
}

void record_page_add(RecordPage *page, const char *caption, const Record *record, const char *value)
{
    if (page->count == RECORD_LINES)
        return;
    RecordLine *line = &page->lines[page->count++];
    copy_text(line->caption, sizeof line->caption, caption);
    copy_text(line->value, sizeof line->value, record ? value : "");
    copy_text(line->initials, sizeof line->initials, record ? record->initials : "");
}

static void add_scores(RecordPage *page, const RecordTable *table, const char *detail,
                       bool names_difficulty)
{
    static const char *const places[TABLE_PLACES] = {"1ST", "2ND", "3RD", "4TH", "5TH"};
    for (int i = 0; i < table->places; i++) {
        const Record *record = i < table->count ? &table->records[i] : NULL;
        ShortString caption = {0}, value = {0};
        short_string_add(&caption, places[i]);
        if (record && names_difficulty) {
            short_string_add(&caption, " ");
            short_string_add(&caption, difficulty_label(record->difficulty));
        }
        if (record && detail) {
            short_string_add(&caption, ", ");
            short_string_add(&caption, detail);
            short_string_add_number(&caption, record->detail, 1);
        }
        short_string_add_number(&value, record ? record->value : 0, 1);
        record_page_add(page, caption.text, record, value.text);
    }
}

void record_page_add_scores(RecordPage *page, const RecordTable *table, const char *detail)
{
    add_scores(page, table, detail, false);
}

void record_page_load_old(RecordPage *page, const GameHost *host, const char *name,
                          const char *title, const char *detail)
{
    RecordTable table = score_table(name);
    record_table_load(&table, &host->platform->storage, &scores_blob);
    if (!table.count)
        return;
    page->title = title;
    add_scores(page, &table, detail, detail != NULL);
}
