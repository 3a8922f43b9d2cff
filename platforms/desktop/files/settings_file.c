#include "platforms/desktop/files/settings_file.h"

#include <SDL3/SDL_iostream.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "platforms/desktop/files/ini_text.h"

enum { VALUE_SIZE = 300, LONGEST_UNQUOTED = 100 };

typedef enum { WHOLE, TENTHS, POINTS, SWITCH, CHOICE, INITIALS, ADDRESS, BOARD, PATH } Kind;

typedef struct {
    const char *key, *help;
    size_t offset;
    Kind kind;
    uint8_t least, most;
    const char *const *choices; /* most + 1 of them */
} Field;

static const char *const switch_names[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
const char *const difficulty_words[DIFFICULTY_COUNT] = {"easy", "normal", "hard"};
static const char *const bus_names[BUS_CHOICE_COUNT] = {"auto", "two-line", "classic"};

#define AT(member) .offset = offsetof(DesktopSettings, member)
static const Field fields[] = {
    {"volume", "0 to 10", AT(game.volume), .kind = WHOLE, .most = VOLUME_MAX},
    {"mute", "yes or no", AT(game.mute), .kind = SWITCH},
    {"fullscreen", "yes or no", AT(fullscreen), .kind = SWITCH},
    {"window_width", "As it was left, or 0 for the usual", AT(window.width), .kind = POINTS},
    {"window_height", "As it was left, or 0 for the usual", AT(window.height), .kind = POINTS},
    {"window_maximized", "yes or no", AT(window.maximized), .kind = SWITCH},
    {"difficulty", "easy, normal or hard", AT(game.difficulty), .kind = CHOICE,
     .most = DIFFICULTY_COUNT - 1, .choices = difficulty_words},
    {"initials", "Offered for the next record", AT(game.initials), .kind = INITIALS},
    {"tilt_range", "Degrees of lean for full lock", AT(game.tilt_range_degrees), .kind = WHOLE,
     .least = TILT_RANGE_MIN_DEGREES, .most = TILT_RANGE_MAX_DEGREES},
    {"tilt_dead_zone", "Degrees of lean that steer straight", AT(game.tilt_dead_zone_tenths),
     .kind = TENTHS, .most = TILT_DEAD_ZONE_MAX_TENTHS},
    {"tilt_inverted", "yes or no", AT(game.tilt_inverted), .kind = SWITCH},
    {"relay", "HOST:PORT of the skateboard's relay, or nothing", AT(relay), .kind = ADDRESS},
    {"board", "The skateboard's name, or nothing", AT(board), .kind = BOARD},
    {"secret_file", "The file with the relay's secret, or nothing", AT(secret_file), .kind = PATH},
    {"bus", "The console's path to its panel: auto, two-line or classic", AT(game.bus),
     .kind = CHOICE, .most = BUS_CHOICE_COUNT - 1, .choices = bus_names},
};
#undef AT

typedef struct {
    DesktopSettings settings;
    int lines[COUNT_OF(fields)]; /* The one that gave each its value, or 0 */
    bool has_mistake;
} Reading;

static bool read_initials(const IniEntry *entry, char *initials, Problem *problem)
{
    char read[INITIALS_LENGTH + 1] = "";
    size_t length = SDL_strlcpy(read, entry->value, sizeof read);
    initials_tidy(read);
    if (strncmp(read, entry->value, length) != 0)
        return problem_set(problem, "initials takes up to %d plain letters or digits, not '%s'",
                           INITIALS_LENGTH, entry->value);
    memcpy(initials, SDL_strupr(read), sizeof read);
    return true;
}

static bool read_value(const Field *field, const IniEntry *entry, void *value, Problem *problem)
{
    uint32_t whole = 0;
    float number = 0;
    uint8_t choice = 0;
    switch (field->kind) {
    case WHOLE:
        if (!ini_whole(entry, field->least, field->most, &whole, problem))
            return false;
        *(uint8_t *)value = (uint8_t)whole;
        return true;
    case TENTHS:
        if (!ini_number(entry, 0, (float)field->most / 10, &number, problem))
            return false;
        *(uint8_t *)value = (uint8_t)round_to_int(number * 10);
        return true;
    case POINTS:
        if (!ini_whole(entry, 0, WINDOW_MAX_POINTS, &whole, problem))
            return false;
        *(uint16_t *)value = (uint16_t)whole;
        return true;
    case SWITCH:
        if (!ini_choice(entry, switch_names, COUNT_OF(switch_names), &choice, problem))
            return problem_set(problem, "%s takes yes or no, not '%s'", entry->key, entry->value);
        *(bool *)value = choice % 2;
        return true;
    case CHOICE:
        return ini_choice(entry, field->choices, field->most + 1, value, problem);
    case INITIALS:
        return read_initials(entry, value, problem);
    case ADDRESS:
        return !*entry->value || address_parse(entry->value, value) ||
               problem_set(problem, "relay takes HOST:PORT, not '%s'", entry->value);
    case BOARD:
        return !*entry->value || board_name_parse(entry->value, strlen(entry->value), value) ||
               problem_set(problem, BOARD_NAME_RULE ", not '%s'", entry->value);
    case PATH:
        if (strlen(entry->value) >= USER_PATH_SIZE)
            return problem_set(problem, "the path is longer than %d bytes", USER_PATH_SIZE - 1);
        SDL_strlcpy(value, entry->value, USER_PATH_SIZE);
        return true;
    }
    return false;
}

/* Into `text`, or else a constant. */
static const char *spell_value(const Field *field, const DesktopSettings *settings,
                               char text[VALUE_SIZE])
{
    const void *value = (const char *)settings + field->offset;
    const uint8_t *byte = value;
    const Address *address = value;
    switch (field->kind) {
    case WHOLE:
    case TENTHS:
        snprintf(text, VALUE_SIZE, "%g", *byte / (field->kind == TENTHS ? 10.0 : 1));
        return text;
    case POINTS:
        return SDL_itoa(*(const uint16_t *)value, text, 10);
    case SWITCH:
        return switch_names[*byte];
    case CHOICE:
        return field->choices[min_int(*byte, field->most)];
    case INITIALS:
    case PATH:
        return value;
    case ADDRESS:
        snprintf(text, VALUE_SIZE, strchr(address->host, ':') ? "[%s]:%d" : "%s:%d", address->host,
                 address->port);
        return *address->host ? text : "";
    case BOARD:
        return ((const BoardName *)value)->text;
    }
    return "";
}

static bool take(void *context, const IniEntry *entry, Problem *problem)
{
    Reading *reading = context;
    for (int i = 0; i < COUNT_OF(fields); i++) {
        if (strcmp(entry->key, fields[i].key) != 0)
            continue;
        int line = reading->lines[i];
        if (!ini_once(entry, &line, problem) ||
            !read_value(&fields[i], entry, (char *)&reading->settings + fields[i].offset, problem))
            return false;
        reading->lines[i] = line;
        return true;
    }
    return problem_set(problem, "unknown setting '%s'", entry->key);
}

static void parse(const char *path, const char *text, Reading *reading, Problem *mistake)
{
    *reading = (Reading){.settings.game = settings_default};
    reading->has_mistake = text && !ini_text_parse(path, text, take, reading, mistake);
}

/* A missing file reads as a new one. The caller frees the text, even on failure. */
static bool load(const char *path, Reading *reading, Contents *text, Problem *problem)
{
    *text = (Contents){0};
    bool readable = !file_exists(path) || text_read(path, INI_FILE_LIMIT, text, problem);
    parse(path, readable ? text->bytes : NULL, reading, problem);
    return readable;
}

bool settings_file_read(const char *path, DesktopSettings *settings, Problem *problem)
{
    Reading reading;
    Contents text;
    bool readable = load(path, &reading, &text, problem);
    free(text.bytes);
    *settings = reading.settings;
    return readable && !reading.has_mistake;
}

static bool changed(const Field *field, const DesktopSettings *before, const DesktopSettings *after)
{
    char old_text[VALUE_SIZE], new_text[VALUE_SIZE];
    return strcmp(spell_value(field, before, old_text), spell_value(field, after, new_text)) != 0;
}

static void write_pair(SDL_IOStream *out, const Field *field, const DesktopSettings *settings)
{
    char text[VALUE_SIZE];
    const char *value = spell_value(field, settings, text);
    const char *quote = strpbrk(value, " \t#;\"'") || strlen(value) > LONGEST_UNQUOTED ? "\"" : "";
    SDL_IOprintf(out, "%s =%s%s%s%s", field->key, *value ? " " : "", quote, value, quote);
}

static void write_edited(SDL_IOStream *out, const char *text, const Reading *stored,
                         const DesktopSettings *before, const DesktopSettings *after)
{
    if (!text || !*text)
        text = "# Camber's settings. The game keeps your comments when it saves.\nversion = 1\n";
    for (int line = 1; *text; line++) {
        for (int i = 0; i < COUNT_OF(fields); i++) {
            if (stored->lines[i] != line || !changed(&fields[i], before, after))
                continue;
            write_pair(out, &fields[i], after);
            text += ini_comment_start(text);
            if (*text && *text != '\n')
                SDL_WriteU8(out, ' ');
        }
        size_t length = strcspn(text, "\n");
        SDL_WriteIO(out, text, length);
        SDL_WriteU8(out, '\n');
        text += length + (text[length] == '\n');
    }
    for (int i = 0; i < COUNT_OF(fields); i++) {
        /* A mistaken line may be meant for this setting, which would stand twice once mended. */
        if (stored->lines[i] || (stored->has_mistake && !changed(&fields[i], before, after)))
            continue;
        SDL_IOprintf(out, "\n# %s\n", fields[i].help);
        write_pair(out, &fields[i], after);
        SDL_WriteU8(out, '\n');
    }
}

/* Writes only if every change reads back. A path with a line end in it would not, nor would
 * anything below the version line of a newer release. */
static bool replace_if_readable(const char *path, SDL_IOStream *out, const DesktopSettings *before,
                                const DesktopSettings *after, Problem *problem)
{
    if (!out || !SDL_WriteU8(out, 0) || SDL_GetIOStatus(out) == SDL_IO_STATUS_ERROR)
        return problem_set(problem, "cannot write %s: %s", path, SDL_GetError());
    const char *text = SDL_GetPointerProperty(SDL_GetIOProperties(out),
                                              SDL_PROP_IOSTREAM_DYNAMIC_MEMORY_POINTER, NULL);
    Reading again;
    parse(path, text, &again, problem);
    for (int i = 0; again.has_mistake && i < COUNT_OF(fields); i++) {
        const Field *field = &fields[i];
        if (changed(field, before, after) &&
            (!again.lines[i] || changed(field, &again.settings, after)))
            return false;
    }
    return file_replace(path, text, strlen(text), problem);
}

bool settings_file_update(const char *path, const DesktopSettings *before,
                          const DesktopSettings *after, Problem *problem)
{
    Reading stored;
    Contents text;
    bool good = load(path, &stored, &text, problem);
    if (good) {
        SDL_IOStream *out = SDL_IOFromDynamicMem();
        write_edited(out, text.bytes, &stored, before, after);
        good = replace_if_readable(path, out, before, after, problem);
        SDL_CloseIO(out);
    }
    free(text.bytes);
    return good;
}

bool settings_differ(const DesktopSettings *a, const DesktopSettings *b)
{
    for (int i = 0; i < COUNT_OF(fields); i++) {
        if (changed(&fields[i], a, b))
            return true;
    }
    return false;
}
