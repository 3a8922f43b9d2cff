#include "tools/table/cell.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "host/text.h"
#include "tools/table/decimal.h"

#define NO_BREAK_SPACE "\xC2\xA0"
#define MINUS_SIGN "\xE2\x88\x92"

/* The last bytes of the signs for degree and micro, of which there are two, are spelled out. */
static void simplify(const char *cell, char simple[CELL_MAX_BYTES])
{
    size_t length = 0;
    for (; *cell && length + sizeof "deg" < CELL_MAX_BYTES; cell++) {
        if (isalnum((unsigned char)*cell))
            simple[length++] = (char)tolower((unsigned char)*cell);
        const char *word = *cell == '\xB0' ? "deg" : strchr("\xB5\xBC", *cell) ? "u" : "";
        while (*word)
            simple[length++] = *word++;
    }
    simple[length] = '\0';
}

double cell_unit(const char *cell, const Unit *units)
{
    char simple[CELL_MAX_BYTES];
    simplify(cell, simple);
    while (units && units->name && strcmp(simple, units->name) != 0)
        units++;
    return units ? units->factor : 0;
}

Heading cell_heading(const char *cell, const Column *column)
{
    char simple[CELL_MAX_BYTES], name[CELL_MAX_BYTES];
    simplify(cell, simple);
    for (int i = 0; *simple && i < COLUMN_MAX_NAMES && column->names[i]; i++) {
        simplify(column->names[i], name);
        if (!text_starts_with(simple, name))
            continue;
        const char *unit = simple + strlen(name);
        double factor = *unit    ? cell_unit(unit, column->units)
                        : i == 0 ? column->first_name_factor
                                 : 0;
        if (!*unit || factor != 0)
            return (Heading){column->names[i], 2 * (COLUMN_MAX_NAMES - i) + !*unit, factor, 0};
    }
    return (Heading){0};
}

/* As a spreadsheet or a person may write it, with spaces, a plus or a true minus sign. */
static double typed_number(const char *cell, char *mark)
{
    char text[CELL_MAX_BYTES], *end;
    size_t length = 0;
    for (; *cell && length + 1 < sizeof text; cell++) {
        char c = *cell;
        if (c == NO_BREAK_SPACE[0] && text_starts_with(cell, NO_BREAK_SPACE)) {
            c = ' ';
            cell += strlen(NO_BREAK_SPACE) - 1;
        } else if (c == MINUS_SIGN[0] && text_starts_with(cell, MINUS_SIGN)) {
            c = '-';
            cell += strlen(MINUS_SIGN) - 1;
        } else if (c == '.' || c == ',') {
            *mark = c;
            c = '.';
        } else if (c == 'x' || c == 'X') {
            return NAN;
        }
        text[length++] = c;
    }
    text[length] = '\0';
    double number = strtod(text, &end);
    return !*cell && end != text && (!*end || !end[strspn(end, " \t")]) ? number : NAN;
}

double cell_number(const char *cell, size_t length, char *mark)
{
    double number = decimal_read(cell, length, *mark);
    return isnan(number) ? typed_number(cell, mark) : number;
}
