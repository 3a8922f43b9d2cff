#include "tools/race_files/track_file.h"

#include <SDL3/SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "tools/race_files/track_piece.h"

const char *const daylight_words[] = {"day", "sunset", "night"};
const char *const hour_words[] = {"day", "afternoon", "sunset", "dusk", "night", "dawn"};

typedef struct {
    TrackPlan plan;
    int name_line, landscape_line, daylight_line, hour_line, laps_line, scenery_line;
    int piece_lines[PLAN_MAX_PIECES];
} TrackReading;

/* The font has ASCII alone, so letters lose their accents. */
static char plain_letter(uint32_t code)
{
    static const char from_a_grave[] =
        "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";
    if (code >= 0xC0 && code <= 0xFF)
        return from_a_grave[code - 0xC0];
    if (code == 0x2019) /* An editor's curly apostrophe */
        return '\'';
    return (char)(code >= ' ' && code <= '~' ? code : '?');
}

static bool read_name(const IniEntry *entry, char name[PLAN_NAME_SIZE], Problem *problem)
{
    const char *text = entry->value;
    memset(name, 0, PLAN_NAME_SIZE);
    for (int length = 0; *text && length < PLAN_NAME_SIZE - 1;) {
        uint32_t code = SDL_StepUTF8(&text, NULL);
        if (code < 0x300 || code > 0x36F) /* An accent may be a character of its own. */
            name[length++] = plain_letter(code);
    }
    if (*text)
        ini_warn(entry, "left off the name, which is too long", text);
    if (strchr(name, '?') && !strchr(entry->value, '?'))
        ini_warn(entry, "the font lacks letters of the name, which is shown as", name);
    return *name || problem_set(problem, "the name is empty");
}

static bool read_landscape(const IniEntry *entry, TrackPlan *plan, Problem *problem)
{
    const char *names[LAND_COUNT];
    for (Landscape landscape = 0; landscape < LAND_COUNT; landscape++)
        names[landscape] = landscape_name(landscape);
    return ini_choice(entry, names, LAND_COUNT, &plan->landscape, problem);
}

static bool read_hour(const IniEntry *entry, TrackPlan *plan, Problem *problem)
{
    uint8_t index = 0;
    if (!ini_choice(entry, hour_words, COUNT_OF(hour_words), &index, problem))
        return false;
    plan->hour = HOUR_DAY + index;
    plan->daylight = index / 2;
    return true;
}

static bool read_laps(const IniEntry *entry, TrackPlan *plan, Problem *problem)
{
    uint32_t laps = 0;
    bool good = ini_whole(entry, 1, PLAN_MOST_LAPS, &laps, problem);
    plan->laps = (uint8_t)laps;
    return good;
}

static bool add_piece(TrackReading *reading, const IniEntry *entry, Problem *problem)
{
    TrackPlan *plan = &reading->plan;
    if (plan->piece_count == PLAN_MAX_PIECES)
        return problem_set(problem, "a track has at most %d pieces", PLAN_MAX_PIECES);
    reading->piece_lines[plan->piece_count] = entry->line;
    return track_piece_read(entry, &plan->pieces[plan->piece_count++], problem);
}

static bool take(void *context, const IniEntry *entry, Problem *problem)
{
    TrackReading *reading = context;
    TrackPlan *plan = &reading->plan;
    if (track_piece_is_key(entry->key))
        return add_piece(reading, entry, problem);
    if (strcmp(entry->key, "name") == 0)
        return ini_once(entry, &reading->name_line, problem) &&
               read_name(entry, plan->name, problem);
    if (strcmp(entry->key, "landscape") == 0)
        return ini_once(entry, &reading->landscape_line, problem) &&
               read_landscape(entry, plan, problem);
    if (strcmp(entry->key, "daylight") == 0)
        return ini_once(entry, &reading->daylight_line, problem) &&
               ini_choice(entry, daylight_words, DAYLIGHT_COUNT, &plan->daylight, problem);
    if (strcmp(entry->key, "hour") == 0)
        return ini_once(entry, &reading->hour_line, problem) && read_hour(entry, plan, problem);
    if (strcmp(entry->key, "laps") == 0)
        return ini_once(entry, &reading->laps_line, problem) && read_laps(entry, plan, problem);
    if (strcmp(entry->key, "scenery") == 0)
        return ini_once(entry, &reading->scenery_line, problem) &&
               ini_whole(entry, 0, UINT32_MAX, &plan->scenery_seed, problem);
    return problem_set(problem,
                       "unknown key '%s'; a track has name, landscape, daylight, hour, laps, "
                       "scenery, and pieces that start with straight, left or right",
                       entry->key);
}

static bool check(const char *path, const TrackReading *reading, Problem *problem)
{
    const TrackPlan *plan = &reading->plan;
    if (plan->piece_count == 0)
        return problem_set(problem, "%s has no road; add lines such as 'straight = 300 m'", path);
    if (reading->hour_line && reading->daylight_line) {
        problem_set(problem, "give either hour, which stays, or daylight, which moves on");
        return ini_blame(path, max_int(reading->hour_line, reading->daylight_line), problem);
    }
    int piece = -1;
    const char *fault = plan_fault(plan, &piece);
    if (!fault)
        return true;
    if (piece >= 0) {
        problem_set(problem, "%s", fault);
        return ini_blame(path, reading->piece_lines[piece], problem);
    }
    problem_set(problem, "%s; this one ends here, after %d m", fault,
                plan_segment_count(plan) * SEGMENT_M);
    return ini_blame(path, reading->piece_lines[plan->piece_count - 1], problem);
}

bool track_file_read(const char *path, TrackPlan *plan, Problem *problem)
{
    Contents text;
    if (!text_read(path, INI_FILE_LIMIT, &text, problem))
        return false;
    TrackReading reading = {.plan = {.name = "Own track", .landscape = LAND_COAST}};
    bool good =
        ini_text_parse(path, text.bytes, take, &reading, problem) && check(path, &reading, problem);
    free(text.bytes);
    if (good)
        *plan = reading.plan;
    return good;
}
