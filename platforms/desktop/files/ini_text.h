/* The INI dialect of tracks, settings and handling: `key = value` lines, with comments from # or ;
 * Letter case, indentation and [headings] make no difference. */
#pragma once

#include <stdint.h>

#include "host/text.h"

enum { INI_FILE_LIMIT = 1 << 20 };

typedef struct {
    int line;
    const char *key; /* In small letters, with '_' for each space or '-' */
    const char *value;
    const char *path;
    const char *comment; /* From its # or ; to the line's end, where it may start too */
} IniEntry;

/* A problem that it sets need give only the cause. */
typedef bool IniTake(void *context, const IniEntry *entry, Problem *problem);

/* Gives every entry of text_read()'s text to `take`, but for `version`, which it checks. The
 * problem is the first mistake, with its path and line. */
bool ini_text_parse(const char *path, const char *text, IniTake *take, void *context,
                    Problem *problem);

/* The same without warnings, for a text that is parsed more than once. */
bool ini_text_parse_quietly(const char *path, const char *text, IniTake *take, void *context,
                            Problem *problem);

/* Puts the path and line before a problem's cause. Always false. */
bool ini_blame(const char *path, int line, Problem *problem);

/* Tells standard error that `text`, up to its line's end, has no effect. */
void ini_warn(const IniEntry *entry, const char *why, const char *text);

/* Whether a comment after a value may be meant as more: it touches the value, or is "; key =
 * value". ini_text_parse() warns of those. */
bool ini_comment_is_doubtful(const char *comment);

/* Where a line's comment starts, or else its end. */
size_t ini_comment_start(const char *line);

/* Notes the entry's line in *line, and fails if an earlier one is there. */
bool ini_once(const IniEntry *entry, int *line, Problem *problem);

/* These change their result only on success. */
bool ini_number(const IniEntry *entry, float least, float most, float *number, Problem *problem);
bool ini_whole(const IniEntry *entry, uint32_t least, uint32_t most, uint32_t *whole,
               Problem *problem);
bool ini_choice(const IniEntry *entry, const char *const *names, int count, uint8_t *choice,
                Problem *problem);
