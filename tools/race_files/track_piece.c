#include "tools/race_files/track_piece.h"

#include <SDL3/SDL_stdinc.h>
#include <ctype.h>
#include <string.h>

enum { DEFAULT_BEND = 40, WORD_SIZE = 40 };

/* What a piece may say once. */
enum { SAID_BEND = 1, SAID_CLIMB = 2, SAID_LEFT = 4, SAID_RIGHT = 8, SAID_TUNNEL = 16 };

typedef struct {
    const char *rest;
    char word[WORD_SIZE]; /* In small letters; empty at the end */
    bool after_comma;
    unsigned said;
} Words;

static bool is_digit(char c)
{
    return isdigit((unsigned char)c);
}

/* "200m" is two words. "1,200" is one, so that it is refused, not misread. */
static void advance(Words *words)
{
    size_t gap = strspn(words->rest, " ,=:");
    words->after_comma = memchr(words->rest, ',', gap);
    const char *at = words->rest + gap;
    size_t length = strcspn(at, " ,=:");
    if (is_digit(*at)) {
        for (length = 1; is_digit(at[length]) ||
                         ((at[length] == '.' || at[length] == ',') && is_digit(at[length + 1]));)
            length++;
    }
    snprintf(words->word, sizeof words->word, "%.*s", (int)length, at);
    SDL_strlwr(words->word);
    words->rest = at + length;
}

static bool accept(Words *words, const char *word)
{
    if (strcmp(words->word, word) != 0)
        return false;
    advance(words);
    return true;
}

static bool say_once(Words *words, unsigned what, const char *name, Problem *problem)
{
    if (words->said & what)
        return problem_set(problem, "the piece already has its %s", name);
    words->said |= what;
    return true;
}

/* A whole number, and its unit if that is given. */
static bool read_amount(Words *words, const char *name, uint32_t least, uint32_t most,
                        const char *unit, uint32_t *amount, Problem *problem)
{
    Words number = *words;
    advance(words);
    bool has_unit = accept(words, unit);
    IniEntry entry = {.key = name, .value = number.word};
    if (ini_whole(&entry, least, most, amount, problem))
        return true;
    if (has_unit || words->after_comma || !*words->word)
        return false;
    /* The next word may be another unit, which is then the real mistake. */
    return problem_set(problem, "%s takes a whole number from %u to %u %s, not '%s %s'", name,
                       least, most, unit, number.word, words->word);
}

static bool read_bend(Words *words, TrackPiece *piece, Problem *problem)
{
    if (piece->bend == 0)
        return problem_set(problem, "a straight has no bend; start the line with left or right");
    uint32_t bend = 0;
    if (!say_once(words, SAID_BEND, "bend", problem) ||
        !read_amount(words, "bend", 1, PIECE_MAX_BEND, "%", &bend, problem))
        return false;
    piece->bend = (int8_t)(piece->bend < 0 ? -(int)bend : (int)bend);
    return true;
}

static bool read_climb(Words *words, int sign, TrackPiece *piece, Problem *problem)
{
    uint32_t climb_m = 0;
    if (!say_once(words, SAID_CLIMB, "up or down", problem) ||
        !read_amount(words, sign > 0 ? "up" : "down", 0, INT8_MAX, "m", &climb_m, problem))
        return false;
    piece->climb_m = (int8_t)(sign * (int)climb_m);
    return true;
}

static bool read_roadside(Words *words, Roadside roadside, TrackPiece *piece, Problem *problem)
{
    unsigned sides = SAID_LEFT | SAID_RIGHT;
    if (!words->after_comma)
        sides = accept(words, "left") ? SAID_LEFT : accept(words, "right") ? SAID_RIGHT : sides;
    if (sides & SAID_LEFT)
        piece->left = (uint8_t)roadside;
    if (sides & SAID_RIGHT)
        piece->right = (uint8_t)roadside;
    return say_once(words, sides, "roadside; say which side, as in 'trees left, buildings right'",
                    problem);
}

static bool read_feature(Words *words, TrackPiece *piece, Problem *problem)
{
    if (accept(words, "bend"))
        return read_bend(words, piece, problem);
    if (accept(words, "up"))
        return read_climb(words, 1, piece, problem);
    if (accept(words, "down"))
        return read_climb(words, -1, piece, problem);
    if (accept(words, "trees"))
        return read_roadside(words, SIDE_TREES, piece, problem);
    if (accept(words, "buildings"))
        return read_roadside(words, SIDE_BUILDINGS, piece, problem);
    if (accept(words, "tunnel")) {
        piece->tunnel = true;
        return say_once(words, SAID_TUNNEL, "tunnel", problem);
    }
    return problem_set(problem,
                       "unexpected '%s'; after its length in metres a piece takes bend N, up N, "
                       "down N, tunnel, trees [left|right] and buildings [left|right]",
                       words->word);
}

/* As in "left = 900 m ; bend 90", where a semicolon stands for a comma. */
static void warn_of_feature_in_comment(const IniEntry *entry)
{
    if (*entry->comment != ';' || ini_comment_is_doubtful(entry->comment))
        return;
    char clause[2 * WORD_SIZE];
    const char *start = entry->comment + strspn(entry->comment, "; \t");
    snprintf(clause, sizeof clause, "%.*s", (int)strcspn(start, "#;\t\n"), start);
    Words words = {.rest = clause};
    advance(&words);
    TrackPiece any = {.bend = DEFAULT_BEND};
    Problem ignored;
    if (read_feature(&words, &any, &ignored))
        ini_warn(entry, "ignored as a comment", entry->comment);
}

bool track_piece_is_key(const char *key)
{
    return strcmp(key, "straight") == 0 || strcmp(key, "left") == 0 || strcmp(key, "right") == 0;
}

bool track_piece_read(const IniEntry *entry, TrackPiece *piece, Problem *problem)
{
    int turn = (strcmp(entry->key, "right") == 0) - (strcmp(entry->key, "left") == 0);
    Words words = {.rest = entry->value};
    advance(&words);
    uint32_t length_m = 0;
    if (!read_amount(&words, "the length in metres", PIECE_MIN_M, PIECE_MAX_M, "m", &length_m,
                     problem))
        return false;
    *piece = (TrackPiece){.length_m = (uint16_t)length_m, .bend = (int8_t)(turn * DEFAULT_BEND)};
    while (*words.word) {
        if (!read_feature(&words, piece, problem))
            return false;
    }
    warn_of_feature_in_comment(entry);
    return true;
}
