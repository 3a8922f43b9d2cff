#include "tools/table/table.h"

#include <csv.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "host/text.h"

enum { HEADER_WITHIN_BYTES = 256 << 10, QUOTED_BYTES = 60 };

typedef struct {
    Heading headings[TABLE_MAX_COLUMNS];
    int found;            /* Of the columns that are needed */
    size_t width;         /* In cells */
    const char *repeated; /* A column that stands twice */
    char separator;
} Header;

typedef struct {
    char text[CELL_MAX_BYTES];
    size_t length;
} KeptCell;

typedef struct {
    const char *path;
    const Column *columns;
    int count;
    Header header;
    int wanted[TABLE_MAX_COLUMNS], wanted_count; /* The columns that it names, from left to right */
    Table *table;
    size_t room; /* In rows */
    char decimal_mark;
    bool out_of_memory;

    /* The row that is being read */
    int line;
    size_t width, filled; /* `filled` counts the cells up to the last that is not empty. */
    bool in_row;
    int kept; /* Of the wanted columns */
    KeptCell cells[TABLE_MAX_COLUMNS];
} Reader;

/* Moves *text to the next line. Returns this one, less a serial monitor's "10:00:00.000 -> ". */
static const char *take_line(const char **text, size_t *length)
{
    const char *line = *text, *arrow = line + strspn(line, "0123456789:.");
    if (arrow > line && text_starts_with(arrow, " -> "))
        line = arrow + strlen(" -> ");
    *length = strcspn(line, "\n");
    *text = line + *length + (line[*length] == '\n');
    return line;
}

static void on_heading(void *cell, size_t length, void *user)
{
    Reader *reader = user;
    Header *header = &reader->header;
    if (header->separator == ' ' && (length == 0 || strcmp(cell, "#") == 0))
        return;
    for (int i = 0; i < reader->count; i++) {
        const Column *column = &reader->columns[i];
        Heading heading = cell_heading(cell, column), *best = &header->headings[i];
        heading.place = header->width;
        if (heading.name && heading.rank == best->rank && !column->optional)
            header->repeated = column->label;
        if (heading.rank > best->rank) {
            header->found += !best->name && !column->optional;
            *best = heading;
        }
    }
    header->width++;
}

/* The header is the first line that, with some separator, names every column. A comment that lists
 * them is one only if no other follows. Returns the text below it, or NULL. */
static const char *find_header(Reader *reader, const char *text, Problem *problem)
{
    int needed = 0;
    for (int i = 0; i < reader->count; i++)
        needed += !reader->columns[i].optional;
    Header best = {0};
    const char *start = text, *below = NULL, *nearest = text + strspn(text, "\n");
    for (int number = 1; *text; number++) {
        size_t length;
        const char *line = take_line(&text, &length);
        if (text - start > HEADER_WITHIN_BYTES)
            break;
        int to_beat = best.found - (best.found == needed);
        for (const char *separator = ",;\t| "; *separator; separator++) {
            struct csv_parser parser;
            csv_init(&parser, CSV_APPEND_NULL);
            csv_set_delim(&parser, (unsigned char)*separator);
            reader->header = (Header){.separator = *separator};
            csv_parse(&parser, line, length, on_heading, NULL, reader);
            csv_fini(&parser, on_heading, NULL, reader);
            csv_free(&parser);
            if (reader->header.found > to_beat) {
                best = reader->header;
                to_beat = best.found;
                nearest = line;
                below = text;
                reader->line = number;
            }
        }
        if (best.found == needed && *line != '#' && length > 0)
            break;
    }
    reader->header = best;
    reader->table->lacks_header = best.found < needed;
    if (best.found == needed && best.repeated)
        problem_set(problem, "%s, line %d: two columns are named %s", reader->path, reader->line,
                    best.repeated);
    if (best.found == needed)
        return best.repeated ? NULL : below;
    problem_set(problem, "%s: found '%.*s', but need a header that names", reader->path,
                (int)fmin((double)strcspn(nearest, "\n"), QUOTED_BYTES), nearest);
    for (int i = 0, listed = 0; i < reader->count; i++)
        if (!best.headings[i].name && !reader->columns[i].optional)
            problem_set(problem, "%s%s %s", problem->text, listed++ ? "," : "",
                        reader->columns[i].label);
    return NULL;
}

static void list_wanted(Reader *reader)
{
    for (size_t place = 0; place < reader->header.width; place++)
        for (int i = 0; i < reader->count; i++)
            if (reader->header.headings[i].name && reader->header.headings[i].place == place)
                reader->wanted[reader->wanted_count++] = i;
}

/* One that is too long for a number is cut short, for messages. */
static void keep_cell(KeptCell *cell, const char *text, size_t length)
{
    cell->length = length;
    if (length < sizeof cell->text)
        memmove(cell->text, text, length + 1);
    else
        cell->length = (size_t)snprintf(cell->text, sizeof cell->text, "%.20s...", text);
}

static void on_cell(void *cell, size_t length, void *user)
{
    Reader *reader = user;
    if (length == 0 && reader->header.separator == ' ') /* Columns are lined up with spaces. */
        return;
    for (; reader->kept < reader->wanted_count; reader->kept++) {
        int index = reader->wanted[reader->kept];
        if (reader->header.headings[index].place != reader->width)
            break;
        keep_cell(&reader->cells[index], cell, length);
    }
    reader->width++;
    if (length > 0)
        reader->filled = reader->width;
}

/* The header again, as where two logs were joined, or the units below it, which then hold. */
static bool take_words(Reader *reader)
{
    bool names = true, units = true;
    double factors[TABLE_MAX_COLUMNS];
    for (int i = 0; i < reader->count; i++) {
        const Column *column = &reader->columns[i];
        Heading heading = cell_heading(reader->cells[i].text, column);
        factors[i] =
            heading.name ? heading.factor : cell_unit(reader->cells[i].text, column->units);
        names &= column->optional || heading.name;
        units &= column->optional || factors[i] != 0;
    }
    for (int i = 0; (names || units) && i < reader->count; i++)
        reader->header.headings[i].factor = factors[i];
    return names || units;
}

static bool take_value(Reader *reader, int index, double *value, Problem *why)
{
    const Column *column = &reader->columns[index];
    const char *cell = reader->cells[index].text, *label = column->label;
    double factor = column->factor != 0 ? column->factor : reader->header.headings[index].factor;
    char mark = reader->decimal_mark;
    *value =
        *cell ? cell_number(cell, reader->cells[index].length, &mark) * (factor != 0 ? factor : 1)
              : NAN;
    if (column->optional)
        return true;
    if (isnan(*value))
        return problem_set(why, "%s is '%s', which is not a number", label, cell);
    if (reader->decimal_mark && mark != reader->decimal_mark)
        return problem_set(why, "%s is '%s', but earlier decimals follow a '%c'", label, cell,
                           reader->decimal_mark);
    reader->decimal_mark = mark;
    return fabs(*value) <= column->limit || problem_set(why, "%s is '%s', which is beyond %g %s",
                                                        label, cell, column->limit, column->unit);
}

static bool take_row(Reader *reader)
{
    Table *table = reader->table;
    if (table->count == reader->room) {
        reader->room = reader->room * 2 + 1024;
        TableRow *rows = realloc(table->rows, reader->room * sizeof *rows);
        if (!rows)
            return false;
        table->rows = rows;
    }
    TableRow row = {.line = reader->line};
    Problem why;
    for (int i = reader->count - 1; i >= 0; i--) /* Backwards, to end on the first cause */
        row.bad |= !take_value(reader, i, &row.values[i], &why);
    if (reader->filled > reader->header.width)
        row.bad = !problem_set(&why, "it has %zu cells, but the header has %zu", reader->filled,
                               reader->header.width);
    if (row.bad && take_words(reader))
        return true;
    if (row.bad && table->bad_count++ == 0)
        problem_set(&table->first_bad, "%s, line %d: %s", reader->path, row.line, why.text);
    table->rows[table->count++] = row;
    return true;
}

static void on_row(int ending, void *user)
{
    (void)ending;
    Reader *reader = user;
    reader->out_of_memory = reader->filled > 0 && !take_row(reader);
    reader->width = reader->filled = 0;
    reader->kept = 0;
    reader->in_row = false;
    for (int i = 0; i < TABLE_MAX_COLUMNS; i++)
        reader->cells[i].text[0] = '\0';
}

/* A spreadsheet's #N/A is no comment. */
static bool is_comment(const Reader *reader, const char *line)
{
    const char ends[] = {reader->header.separator, '\n', '\0'};
    return line[0] == '#' && (line[1] == ' ' || line[strcspn(line, ends)] != ends[0]);
}

/* Line by line, so that a row is known by the line on which it starts. */
static bool read_rows(Reader *reader, const char *text, Problem *problem)
{
    list_wanted(reader);
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)reader->header.separator);
    for (int number = reader->line + 1; *text && !reader->out_of_memory; number++) {
        size_t length;
        const char *line = take_line(&text, &length);
        if (!reader->in_row && is_comment(reader, line))
            continue;
        reader->line = reader->in_row ? reader->line : number;
        reader->in_row = true;
        if (csv_parse(&parser, line, length, on_cell, on_row, reader) < length ||
            csv_parse(&parser, "\n", 1, on_cell, on_row, reader) < 1)
            reader->out_of_memory = true;
    }
    csv_free(&parser);
    return !(reader->out_of_memory || reader->in_row) ||
           problem_set(problem, "%s, line %d: %s", reader->path, reader->line,
                       reader->out_of_memory ? "out of memory"
                                             : "a quotation mark is never closed");
}

bool table_read(const char *path, const Column *columns, int count, Table *table, Problem *problem)
{
    *table = (Table){0};
    Contents text;
    if (!text_read(path, TABLE_MAX_BYTES, &text, problem))
        return false;
    Reader reader = {.path = path, .columns = columns, .count = count, .table = table};
    const char *rows = find_header(&reader, text.bytes, problem);
    bool read = rows && read_rows(&reader, rows, problem);
    memcpy(table->headings, reader.header.headings, sizeof table->headings);
    free(text.bytes);
    if (!read) {
        free(table->rows);
        table->rows = NULL;
    }
    return read;
}
