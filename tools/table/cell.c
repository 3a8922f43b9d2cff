#include "tools/table/cell.h"

#include <ctype.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "host/text.h"

#define NO_BREAK_SPACE "\xC2\xA0"
#define MINUS_SIGN "\xE2\x88\x92"
#define DEGREE_SIGN_END '\xB0' /* In UTF-8 and in Latin-1 */

static void simplify(const char *cell, char simple[CELL_MAX_BYTES])
{
    size_t length = 0;
    for (; *cell && length + sizeof "deg" < CELL_MAX_BYTES; cell++) {
        if (isalnum((unsigned char)*cell))
            simple[length++] = (char)tolower((unsigned char)*cell);
        for (const char *word = "deg"; *cell == DEGREE_SIGN_END && *word; word++)
            simple[length++] = *word;
    }
    simple[length] = '\0';
}

static bool find_unit(const char *simple, const Column *column, float *factor)
{
    for (const Unit *unit = column->units; unit && unit->name; unit++) {
        if (strcmp(simple, unit->name) == 0) {
            *factor = unit->factor;
            return true;
        }
    }
    return false;
}

Heading cell_heading(const char *cell, const Column *column, float *factor)
{
    char simple[CELL_MAX_BYTES];
    simplify(cell, simple);
    *factor = 1;
    for (const char *const *name = column->names; *name; name++) {
        if (strcmp(simple, *name) == 0)
            return HEADING_PLAIN;
        if (text_starts_with(simple, *name) && find_unit(simple + strlen(*name), column, factor))
            return HEADING_WITH_UNIT;
    }
    return HEADING_OTHER;
}

bool cell_unit(const char *cell, const Column *column, float *factor)
{
    char simple[CELL_MAX_BYTES];
    simplify(cell, simple);
    return find_unit(simple, column, factor);
}

/* Nearly every cell is a short decimal, and strtod() would take most of the time of a long log. Up
 * to fifteen digits, one division gives the same result. */
static bool plain_number(const char *cell, double *number, char *mark)
{
    static const double tens[] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                  1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    bool negative = *cell == '-';
    int64_t whole = 0;
    int digits = 0;
    int decimals = 0;
    for (cell += negative; *cell; cell++) {
        if (*cell >= '0' && *cell <= '9' && digits < 15) {
            whole = whole * 10 + (*cell - '0');
            digits++;
            decimals += *mark != 0;
        } else if ((*cell == '.' || *cell == ',') && !*mark) {
            *mark = *cell;
        } else {
            return false;
        }
    }
    *number = (double)(negative ? -whole : whole) / tens[decimals];
    return digits > 0;
}

bool cell_number(const char *cell, double *number, char *mark)
{
    *mark = 0;
    if (plain_number(cell, number, mark))
        return true;
    char text[CELL_MAX_BYTES];
    size_t length = 0;
    for (; *cell && length + 1 < sizeof text; cell++) {
        char c = *cell;
        if (text_starts_with(cell, NO_BREAK_SPACE)) {
            c = ' ';
            cell += strlen(NO_BREAK_SPACE) - 1;
        } else if (text_starts_with(cell, MINUS_SIGN)) {
            c = '-';
            cell += strlen(MINUS_SIGN) - 1;
        } else if (c == '.' || c == ',') {
            *mark = c;
            c = '.';
        }
        text[length++] = c;
    }
    text[length] = '\0';
    char *end;
    *number = strtod(text, &end);
    return !*cell && end != text && end[strspn(end, " \t")] == '\0' && !strpbrk(text, "xX");
}
