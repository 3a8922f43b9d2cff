#include "platforms/desktop/files/ini_text.h"

#include <SDL3/SDL_stdinc.h>
#include <ctype.h>
#include <ini.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = 1 };

typedef struct {
    const char *start, *end;
} Span;

typedef struct {
    IniEntry entry;
    Span quoted; /* inih, which knows no quotes, is not shown it. */
    IniTake *take;
    void *context;
    bool newer, quiet;
    Problem cause;
} Parse;

/* What stands between a value's quotes. It may hold # and ; */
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

static bool take_version(Parse *parse, const IniEntry *entry)
{
    uint32_t version = 0;
    if (!ini_whole(entry, 1, UINT16_MAX, &version, &parse->cause))
        return false;
    parse->newer = version > VERSION;
    return !parse->newer ||
           problem_set(&parse->cause, "version %u is from a newer release of Camber", version);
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
    IniEntry entry = parse->entry;
    entry.key = key;
    entry.value = quoted ? quoted : value;
    bool taken = strcmp(key, "version") == 0 ? take_version(parse, &entry)
                                             : parse->take(parse->context, &entry, &parse->cause);
    SDL_free(quoted);
    return taken;
}

bool ini_comment_is_doubtful(const char *comment)
{
    bool has_pair = *comment == ';' && comment[strcspn(comment, "=\n")] == '=';
    return !strchr("\n", comment[strspn(comment, "#; \t")]) &&
           (has_pair || !strchr(" \t\xA0", comment[-1]));
}

/* inih gets the line without its comment and runs of spaces, which could overfill its buffer. */
static bool take_line(Parse *parse, const char *text)
{
    const char *comment = text + ini_comment_start(text);
    parse->quoted = quoted_value(text);
    char line[INI_MAX_LINE] = "";
    int used = 0, most = INI_MAX_LINE - 3;
    for (const char *at = text; at < (parse->quoted.start ? parse->quoted.start : comment); at++) {
        bool no_break = text_starts_with(at, "\xC2\xA0"); /* Pasted text brings this space. */
        at += no_break;
        if (!no_break && !isspace((unsigned char)*at))
            line[used++] = *at;
        else if (used && line[used - 1] != ' ')
            line[used++] = ' ';
        if (used > most)
            return problem_set(&parse->cause, "the line is longer than %d characters", most);
    }
    parse->entry.comment = comment;
    problem_set(&parse->cause, "expected 'key = value', or a comment that starts with #");
    if (ini_parse_string(line, take_pair, parse) != 0)
        return false;
    if (parse->quiet)
        return true;
    const char *after = *line == '[' ? strchr(line, ']') + 1 : "";
    if (after[strspn(after, " ")])
        ini_warn(&parse->entry, "ignored after a heading", after);
    else if (used && ini_comment_is_doubtful(comment))
        ini_warn(&parse->entry, "ignored as a comment", comment);
    return true;
}

static bool parse_lines(Parse parse, const char *text, Problem *problem)
{
    bool good = true;
    for (parse.entry.line = 1; *text && !parse.newer; parse.entry.line++) {
        if (!take_line(&parse, text) && good) {
            *problem = parse.cause;
            good = ini_blame(parse.entry.path, parse.entry.line, problem);
        }
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return good;
}

bool ini_text_parse(const char *path, const char *text, IniTake *take, void *context,
                    Problem *problem)
{
    return parse_lines((Parse){.entry.path = path, .take = take, .context = context}, text,
                       problem);
}

bool ini_text_parse_quietly(const char *path, const char *text, IniTake *take, void *context,
                            Problem *problem)
{
    return parse_lines((Parse){.entry.path = path, .take = take, .context = context, .quiet = true},
                       text, problem);
}

bool ini_blame(const char *path, int line, Problem *problem)
{
    return problem_set(problem, "%s, line %d: %s", path, line, problem->text);
}

void ini_warn(const IniEntry *entry, const char *why, const char *text)
{
    print_line(stderr, "camber: %s, line %d: %s: '%.*s'", entry->path, entry->line, why,
               (int)strcspn(text, "\n"), text);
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
