#include "platforms/desktop/files/ini_text.h"

#include <SDL3/SDL_stdinc.h>
#include <ctype.h>
#include <ini.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = 1 };

/* Part of a line, from `start` up to `end`. */
typedef struct {
    const char *start, *end;
} Span;

typedef struct {
    const char *rest;
    int line;
    Span quoted; /* In this line; inih, which knows no quotes, is not shown it */
    IniTake *take;
    void *context;
    bool newer;
    int mistake_line; /* 0 until there is one */
    Problem mistake;
} Parse;

static void note_mistake(Parse *parse, const Problem *problem)
{
    if (!parse->mistake_line) {
        parse->mistake_line = parse->line;
        parse->mistake = *problem;
    }
}

/* What stands between the quotes, if a line's value has them. It may hold # and ; */
static Span quoted_value(const char *line)
{
    const char *open = line + strcspn(line, "=:#;\n");
    if (*open != '=' && *open != ':')
        return (Span){0};
    open += 1 + strspn(open + 1, " \t");
    if (*open != '"' && *open != '\'')
        return (Span){0};
    for (const char *close = open + 1; *close && *close != '\n'; close++) {
        if (*close == *open && strchr("#;\n", close[1 + strspn(close + 1, " \t")]))
            return (Span){open + 1, close};
    }
    return (Span){0};
}

size_t ini_comment_start(const char *line)
{
    Span quoted = quoted_value(line);
    const char *at = quoted.start ? quoted.end : line;
    at += strcspn(at, "#;\n");
    bool after_text = at > line + strspn(line, " \t");
    while (after_text && !quoted.start && *at == '#' && isdigit((unsigned char)at[1]))
        at += 1 + strcspn(at + 1, "#;\n"); /* As in Route #9 */
    return (size_t)(at - line);
}

/* The bytes of the space at `text`, or 0. Pasted text brings the no-break kind. */
static int space_length(const char *text)
{
    return isspace((unsigned char)*text) ? 1 : strncmp(text, "\xC2\xA0", 2) == 0 ? 2 : 0;
}

/* Hands inih the next line without its indentation, which it would take to continue the line
 * before, and without its comment and runs of spaces, which could overfill its buffer. */
static char *next_line(char *line, int size, void *stream)
{
    Parse *parse = stream;
    if (!*parse->rest || parse->newer)
        return NULL;
    const char *at = parse->rest, *end = at + ini_comment_start(at);
    parse->rest = end + strcspn(end, "\n");
    parse->rest += *parse->rest == '\n';
    parse->line++;
    parse->quoted = quoted_value(at);
    if (parse->quoted.start)
        end = parse->quoted.start;

    int used = 0, most = size - 3;
    while (at < end && used <= most) {
        int space = space_length(at);
        if (!space)
            line[used++] = *at;
        else if (used && line[used - 1] != ' ')
            line[used++] = ' ';
        at += space ? space : 1;
    }
    if (used > most) {
        Problem problem;
        problem_set(&problem, "the line is longer than %d characters", most);
        note_mistake(parse, &problem);
        used = 0;
    }
    line[used] = '\0';
    return line;
}

static bool take_version(Parse *parse, const IniEntry *entry, Problem *problem)
{
    uint32_t version = 0;
    if (!ini_whole(entry, 1, UINT16_MAX, &version, problem))
        return false;
    parse->newer = version > VERSION;
    return !parse->newer ||
           problem_set(problem, "version %u is from a newer release of Camber", version);
}

static int take_pair(void *user, const char *section, const char *name, const char *value)
{
    (void)section;
    Parse *parse = user;
    char key[INI_MAX_LINE];
    snprintf(key, sizeof key, "%s", name);
    for (char *at = SDL_strlwr(key); (at = strpbrk(at, " -"));)
        *at = '_';
    Span span = parse->quoted;
    char *quoted = span.start ? SDL_strndup(span.start, (size_t)(span.end - span.start)) : NULL;

    IniEntry entry = {parse->line, key, quoted ? quoted : value};
    Problem problem;
    bool taken = strcmp(key, "version") == 0 ? take_version(parse, &entry, &problem)
                                             : parse->take(parse->context, &entry, &problem);
    SDL_free(quoted);
    if (!taken)
        note_mistake(parse, &problem);
    return true;
}

bool ini_text_parse(const char *path, const char *text, IniTake *take, void *context,
                    Problem *problem)
{
    Parse parse = {.rest = text, .take = take, .context = context};
    int malformed_line = ini_parse_stream(next_line, &parse, take_pair, &parse);
    if (malformed_line && (!parse.mistake_line || malformed_line < parse.mistake_line)) {
        problem_set(problem, "expected 'key = value', or a comment that starts with #");
        return ini_blame(path, malformed_line, problem);
    }
    if (!parse.mistake_line)
        return true;
    *problem = parse.mistake;
    return ini_blame(path, parse.mistake_line, problem);
}

bool ini_blame(const char *path, int line, Problem *problem)
{
    return problem_set(problem, "%s, line %d: %s", path, line, problem->text);
}

bool ini_once(const IniEntry *entry, int *line, Problem *problem)
{
    if (*line)
        return problem_set(problem, "%s is already given on line %d", entry->key, *line);
    *line = entry->line;
    return true;
}

/* NaN, which is within no range, unless the whole text is a number. */
static double number_in(const char *text)
{
    char *end = NULL;
    double number = strtod(text, &end);
    return end != text && !*end ? number : NAN;
}

bool ini_number(const IniEntry *entry, float least, float most, float *number, Problem *problem)
{
    float read = (float)number_in(entry->value);
    if (!(read >= least && read <= most))
        return problem_set(
            problem, "%s takes a number from %g to %g%s, not '%s'", entry->key, least, most,
            strchr(entry->value, ',') ? " with a point for decimals" : "", entry->value);
    *number = read;
    return true;
}

bool ini_whole(const IniEntry *entry, uint32_t least, uint32_t most, uint32_t *whole,
               Problem *problem)
{
    /* "1.000" may mean a thousand. */
    const char *point = strchr(entry->value, '.');
    double read = number_in(entry->value);
    if (!(read >= least && read <= most) || read != (uint32_t)read || (point && strlen(point) == 4))
        return problem_set(problem, "%s takes a whole number from %u to %u, not '%s'", entry->key,
                           least, most, entry->value);
    *whole = (uint32_t)read;
    return true;
}

bool ini_choice(const IniEntry *entry, const char *const *names, int count, uint8_t *choice,
                Problem *problem)
{
    int found = 0;
    if (!text_choose(entry->key, entry->value, names, count, &found, problem))
        return false;
    *choice = (uint8_t)found;
    return true;
}
