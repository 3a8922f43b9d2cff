#include "host/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "host/system.h"

static void tidy(Contents *text)
{
    const char *from = text->bytes, *end = from + text->size;
    while (text_starts_with(from, "\xEF\xBB\xBF"))
        from += 3;
    char *to = text->bytes;
    while (from < end) {
        size_t length = strcspn(from, "\r");
        if (to != from)
            memmove(to, from, length);
        to += length;
        from += length;
        /* CR LF is one line end, as is the CR CR LF of a file that was converted twice. */
        size_t returns = strspn(from, "\r");
        from += returns;
        if (*from != '\n') {
            memset(to, '\n', returns);
            to += returns;
        }
    }
    *to = '\0';
    text->size = (size_t)(to - text->bytes);
}

bool text_read(const char *path, size_t limit, Contents *text, Problem *problem)
{
    if (!file_read(path, limit, text, problem))
        return false;
    bool utf16 =
        text_starts_with(text->bytes, "\xFF\xFE") || text_starts_with(text->bytes, "\xFE\xFF");
    if ((utf16 && !system_text_from_utf16(text)) || memchr(text->bytes, 0, text->size)) {
        free(text->bytes);
        *text = (Contents){0};
        return problem_set(problem, "cannot read %s: it is not text; save it as plain UTF-8", path);
    }
    tidy(text);
    return true;
}

bool text_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool text_same_letters(const char *a, const char *b)
{
    for (; *a && tolower((unsigned char)*a) == tolower((unsigned char)*b); b++)
        a++;
    return *a == *b;
}

bool text_choose(const char *subject, const char *word, const char *const *names, int count,
                 int *choice, Problem *problem)
{
    for (int i = 0; i < count; i++) {
        if (text_same_letters(word, names[i])) {
            *choice = i;
            return true;
        }
    }
    problem_set(problem, "%s takes %s", subject, names[0]);
    for (int i = 1; i < count; i++)
        problem_set(problem, "%s%s%s", problem->text, i + 1 < count ? ", " : " or ", names[i]);
    return problem_set(problem, "%s, not '%s'", problem->text, word);
}
