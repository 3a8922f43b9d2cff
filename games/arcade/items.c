/* What the menus' items say, and the values that they step through. */
#include "arcade/menu.h"

#include <string.h>

#include "arcade/blob_names.h"
#include "arcade/run.h"
#include "race/assets/tracks.h"

enum { DEAD_ZONE_STEP_TENTHS = 5 };

static const struct {
    const char *label, *help;
    bool takes_lean;
} items[ITEM_LETTER] = {
    [ITEM_RACE] = {"RACE", "FOUR WAYS TO DRIVE", .takes_lean = true},
    [ITEM_SLOPE] = {"SLOPE", "DOWNHILL ON A SKATEBOARD, WITHOUT END", .takes_lean = true},
    [ITEM_RECORDS] = {"RECORDS", "BEST SCORES AND LAPS", .takes_lean = true},
    [ITEM_SETTINGS] = {"SETTINGS", "ADJUST THE GAME TO SUIT YOU", .takes_lean = false},
    [ITEM_QUIT] = {"QUIT", "CLOSE CAMBER", .takes_lean = false},
    [ITEM_START] = {"START", "", .takes_lean = true},
    [ITEM_CALIBRATE] = {"CALIBRATE", "HOLD IT LEVEL, THEN LEAN RIGHT", .takes_lean = false},
    [ITEM_BENCHMARK] = {"BENCHMARK", "MEASURE THIS CONSOLE'S FRAME RATE", .takes_lean = false},
    [ITEM_BACK] = {"BACK", "", .takes_lean = true},
    [ITEM_RESUME] = {"RESUME", "CARRY ON", .takes_lean = true},
    [ITEM_RESTART] = {"RESTART", "START THIS GAME AGAIN", .takes_lean = true},
    [ITEM_AGAIN] = {"AGAIN", "", .takes_lean = true},
    [ITEM_LEAVE] = {"MENU", "END THIS GAME", .takes_lean = true},
    [ITEM_MODE] = {"MODE", "", .takes_lean = true},
    [ITEM_DIFFICULTY] = {"DIFFICULTY", "TWO BUTTONS ARE ENOUGH FOR EASY", .takes_lean = false},
    [ITEM_CIRCUIT] = {"CIRCUIT", "", .takes_lean = true},
    [ITEM_PAGE] = {"TABLE", "", .takes_lean = true},
    [ITEM_VOLUME] = {"VOLUME", "", .takes_lean = false},
    [ITEM_MUTE] = {"SOUND", "M MUTES AT ANY TIME", .takes_lean = false},
    [ITEM_RANGE] = {"FULL LEAN", "DEGREES OF TILT THAT GIVE FULL LOCK", .takes_lean = false},
    [ITEM_DEAD_ZONE] = {"DEAD ZONE", "DEGREES OF TILT THAT STILL GO STRAIGHT", .takes_lean = false},
    [ITEM_INVERT] = {"INVERT TILT", "FOR RIDING THE OTHER WAY ROUND", .takes_lean = false},
    [ITEM_BUS] = {"BUS", "THE WAY TO THE PANEL, AFTER A RESTART", .takes_lean = false},
};

static const struct {
    const char *name, *help;
} modes[RACE_MODE_COUNT] = {
    [RACE_CIRCUIT] = {"CIRCUIT", "THREE LAPS AGAINST SEVEN RIVALS"},
    [RACE_ARCADE] = {"ARCADE", "FIVE STAGES AGAINST THE CLOCK"},
    [RACE_TIME_TRIAL] = {"TIME TRIAL", "BEAT THE GHOST OF YOUR BEST LAP"},
    [RACE_CRUISE] = {"CRUISE", "THE OPEN ROAD, WITH NO CLOCK"},
};

static const char *const pages[PAGE_LAPS + 1] = {"SLOPE", "ARCADE", "CIRCUIT", "BEST LAPS"};

static const char *const buses[BUS_CHOICE_COUNT] = {
    [BUS_CHOICE_AUTO] = "AUTO",
    [BUS_CHOICE_TWO_LINE] = "FAST",
    [BUS_CHOICE_CLASSIC] = "CLASSIC",
};

const char *difficulty_name(Difficulty difficulty)
{
    static const char *const names[DIFFICULTY_COUNT] = {"EASY", "NORMAL", "HARD"};
    return difficulty < DIFFICULTY_COUNT ? names[difficulty] : "";
}

int menu_circuit_count(const Arcade *arcade)
{
    return 1 + NAMED_TRACK_COUNT + (arcade->setup.own_track != NULL);
}

const TrackPlan *menu_circuit(const Arcade *arcade, int circuit)
{
    if (circuit == 0)
        return NULL;
    return circuit <= NAMED_TRACK_COUNT ? &named_tracks[circuit - 1] : arcade->setup.own_track;
}

const char *circuit_name(const TrackPlan *plan)
{
    if (!plan)
        return "GENERATED";
    return plan->name[0] ? plan->name : "YOUR OWN";
}

static int cycle(int value, int step, int count)
{
    return (value + step + count) % count;
}

static uint8_t slide(int value, int step, int low, int high, bool wraps)
{
    return (uint8_t)(wraps && value == high ? low : clamp_int(value + step, low, high));
}

static char step_letter(char letter, int step)
{
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
    const char *at = strchr(letters, letter);
    return letters[at ? cycle((int)(at - letters), step, COUNT_OF(letters) - 1) : 0];
}

static void adjust_setting(Settings *settings, Item item, int step, bool wraps)
{
    switch (item) {
    case ITEM_DIFFICULTY:
        settings->difficulty = (uint8_t)cycle(settings->difficulty, step, DIFFICULTY_COUNT);
        break;
    case ITEM_VOLUME:
        settings->volume = slide(settings->volume, step, 0, VOLUME_MAX, wraps);
        break;
    case ITEM_MUTE:
        settings->mute = !settings->mute;
        break;
    case ITEM_RANGE:
        settings->tilt_range_degrees = slide(settings->tilt_range_degrees, step,
                                             TILT_RANGE_MIN_DEGREES, TILT_RANGE_MAX_DEGREES, wraps);
        break;
    case ITEM_DEAD_ZONE:
        settings->tilt_dead_zone_tenths =
            slide(settings->tilt_dead_zone_tenths, step * DEAD_ZONE_STEP_TENTHS, 0,
                  TILT_DEAD_ZONE_MAX_TENTHS, wraps);
        break;
    case ITEM_INVERT:
        settings->tilt_inverted = !settings->tilt_inverted;
        break;
    case ITEM_BUS:
        settings->bus = (uint8_t)cycle(settings->bus, step, BUS_CHOICE_COUNT);
        break;
    default:
        break;
    }
}

bool item_takes_lean(Item item)
{
    return item >= ITEM_LETTER || items[item].takes_lean;
}

void item_set_initial(Arcade *arcade, Item item, char letter, bool leaned)
{
    char initials[INITIALS_LENGTH + 1];
    memcpy(initials, arcade_initials(arcade), sizeof initials);
    initials[item - ITEM_LETTER] = letter;
    arcade->leaned_initials[0] = '\0';
    memcpy(leaned ? arcade->leaned_initials : arcade->settings.initials, initials, sizeof initials);
    prizes_sign(&arcade->prizes, initials);
    if (!leaned)
        arcade->requests |= REQUEST_SAVE_SETTINGS;
}

void menu_load_records(Arcade *arcade)
{
    RecordTable *shown = &arcade->shown_records;
    int page = arcade->records_page;
    *shown = run_score_table(page == 0 ? GAME_SLOPE : GAME_RACE,
                             page == 1 ? RACE_ARCADE : RACE_CIRCUIT, arcade->settings.difficulty);
    if (page != PAGE_LAPS) {
        record_table_load(shown, &arcade->setup.storage, &scores_blob);
        return;
    }
    for (int circuit = 1; circuit < menu_circuit_count(arcade); circuit++) {
        BlobName blob = laps_blob(menu_circuit(arcade, circuit));
        RecordTable lap = run_lap_table(RACE_TIME_TRIAL, DIFFICULTY_NORMAL);
        record_table_load(&lap, &arcade->setup.storage, &blob);
        shown->records[circuit - 1] = lap.records[0];
    }
}

void item_adjust(Arcade *arcade, Item item, int step, bool wraps)
{
    if (item == ITEM_MODE) {
        arcade->chosen_mode = (RaceMode)cycle((int)arcade->chosen_mode, step, RACE_MODE_COUNT);
    } else if (item == ITEM_CIRCUIT) {
        arcade->chosen_circuit = cycle(arcade->chosen_circuit, step, menu_circuit_count(arcade));
    } else if (item == ITEM_PAGE) {
        arcade->records_page = (uint8_t)cycle(arcade->records_page, step, COUNT_OF(pages));
        menu_load_records(arcade);
    } else if (item >= ITEM_LETTER) {
        char letter = step_letter(arcade_initials(arcade)[item - ITEM_LETTER], step);
        item_set_initial(arcade, item, letter, arcade->mapper.hands == HANDS_LEAN);
    } else {
        adjust_setting(&arcade->settings, item, step, wraps);
        arcade->requests |= REQUEST_SAVE_SETTINGS;
    }
}

const char *item_label(Item item)
{
    return item < ITEM_LETTER ? items[item].label : "";
}

const char *item_help(const Arcade *arcade, Item item)
{
    if (item == ITEM_START || item == ITEM_MODE)
        return modes[arcade->chosen_mode].help;
    if (item == ITEM_CIRCUIT)
        return arcade->chosen_circuit ? "ITS BEST LAP GOES IN THE RECORDS" : "A NEW ONE EVERY TIME";
    return item < ITEM_LETTER ? items[item].help : "";
}

static const char *value_in_words(const Arcade *arcade, Item item)
{
    const Settings *settings = &arcade->settings;
    switch (item) {
    case ITEM_MODE:
        return modes[arcade->chosen_mode].name;
    case ITEM_DIFFICULTY:
        return difficulty_name(settings->difficulty);
    case ITEM_CIRCUIT:
        return circuit_name(menu_circuit(arcade, arcade->chosen_circuit));
    case ITEM_PAGE:
        return pages[arcade->records_page];
    case ITEM_MUTE:
        return settings->mute ? "OFF" : "ON";
    case ITEM_INVERT:
        return settings->tilt_inverted ? "YES" : "NO";
    case ITEM_BUS:
        return buses[settings->bus];
    default:
        return "";
    }
}

ShortString item_value(const Arcade *arcade, Item item)
{
    const Settings *settings = &arcade->settings;
    ShortString value = {0};
    if (item == ITEM_VOLUME) {
        short_string_add_number(&value, settings->volume, 1);
    } else if (item == ITEM_RANGE) {
        short_string_add_number(&value, settings->tilt_range_degrees, 1);
    } else if (item == ITEM_DEAD_ZONE) {
        short_string_add_number(&value, settings->tilt_dead_zone_tenths / 10U, 1);
        short_string_add(&value, ".");
        short_string_add_number(&value, settings->tilt_dead_zone_tenths % 10U, 1);
    } else if (item >= ITEM_LETTER) {
        short_string_add(&value, (char[]){arcade_initials(arcade)[item - ITEM_LETTER], 0});
    } else {
        short_string_add(&value, value_in_words(arcade, item));
    }
    return value;
}
