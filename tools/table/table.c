#include "tools/table/table.h"

#include <csv.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "host/text.h"
#include "tools/table/cell.h"

enum { HEADER_WITHIN_BYTES = 256 << 10 };

typedef struct {
    int found;
    size_t width; /* In cells */
    size_t places[TABLE_MAX_COLUMNS];
    Heading headings[TABLE_MAX_COLUMNS];
    float factors[TABLE_MAX_COLUMNS];
    const char *repeated; /* A name that stands twice */
    char separator;
} Header;

typedef struct {
    const char *path;
    const Column *columns;
    int count;
    Header header;
    Table *table;
    size_t room; /* In rows */
    char decimal_mark;
    Problem *problem;
    bool failed;

    /* The row that is being read */
    size_t line, width, filled; /* `filled` counts the cells up to the last that is not empty. */
    bool in_row;
    char cells[TABLE_MAX_COLUMNS][CELL_MAX_BYTES];
} Reader;

static void open_parser(struct csv_parser *parser, char separator)
{
    csv_init(parser, CSV_APPEND_NULL);
    csv_set_delim(parser, (unsigned char)separator);
}

static const char *after_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* Columns that are lined up with spaces have any number of them between two cells. */
static bool is_padding(const Reader *reader, size_t length)
{
    return length == 0 && reader->header.separator == ' ';
}

static void on_heading(void *cell, size_t length, void *user)
{
    Reader *reader = user;
    Header *header = &reader->header;
    if (is_padding(reader, length) || (header->separator == ' ' && strcmp(cell, "#") == 0))
        return;
    for (int i = 0; i < reader->count; i++) {
        float factor;
        Heading heading = cell_heading(cell, &reader->columns[i], &factor);
        if (heading != HEADING_OTHER && heading == header->headings[i])
            header->repeated = reader->columns[i].names[0];
        if (heading > header->headings[i]) {
            header->found += header->headings[i] == HEADING_OTHER;
            header->headings[i] = heading;
            header->places[i] = header->width;
            header->factors[i] = factor;
        }
    }
    header->width++;
}

static void try_header(Reader *reader, const char *line, size_t length, char separator)
{
    struct csv_parser parser;
    open_parser(&parser, separator);
    reader->header = (Header){.separator = separator};
    csv_parse(&parser, line, length, on_heading, NULL, reader);
    csv_fini(&parser, on_heading, NULL, reader);
    csv_free(&parser);
}

static void name_missing(const Reader *reader, const Header *best, size_t line)
{
    char names[TABLE_MAX_COLUMNS * 16] = "";
    for (int i = 0; i < reader->count; i++) {
        size_t used = strlen(names);
        if (best->headings[i] == HEADING_OTHER)
            snprintf(names + used, sizeof names - used, "%s%s", used ? ", " : "",
                     reader->columns[i].names[0]);
    }
    if (best->found > 0)
        problem_set(reader->problem, "%s, line %zu: the header lacks %s", reader->path, line,
                    names);
    else
        problem_set(reader->problem, "%s has no header that names the columns %s", reader->path,
                    names);
}

/* The header is the first line that, with some separator, names every column. A comment that lists
 * them is one only if no other follows. Returns the text below it, or NULL. */
static const char *find_header(Reader *reader, const char *text)
{
    Header best = {0};
    const char *below = NULL;
    const char *start = text;
    for (size_t line = 1; *text; line++) {
        const char *next = after_line(text);
        if (next - start > HEADER_WITHIN_BYTES)
            break;
        size_t length = (size_t)(next - text);
        int to_beat = best.found - (best.found == reader->count);
        for (const char *separator = ",;\t| "; *separator; separator++) {
            try_header(reader, text, length, *separator);
            if (reader->header.found > to_beat) {
                best = reader->header;
                to_beat = best.found;
                below = next;
                reader->line = line;
            }
        }
        if (best.found == reader->count && *text != '#' && *text != '\n')
            break;
        text = next;
    }
    reader->header = best;
    if (best.found < reader->count)
        name_missing(reader, &best, reader->line);
    else if (best.repeated)
        problem_set(reader->problem, "%s, line %zu: two columns are named %s", reader->path,
                    reader->line, best.repeated);
    else
        return below;
    return NULL;
}

static void on_cell(void *cell, size_t length, void *user)
{
    Reader *reader = user;
    if (is_padding(reader, length))
        return;
    for (int i = 0; i < reader->count; i++) {
        if (reader->header.places[i] != reader->width)
            continue;
        if (length < CELL_MAX_BYTES)
            memcpy(reader->cells[i], cell, length + 1);
        else
            snprintf(reader->cells[i], CELL_MAX_BYTES, "%.20s...", (const char *)cell);
    }
    reader->width++;
    if (length > 0)
        reader->filled = reader->width;
}

/* The header again, as where two logs were joined, or the units below it. */
static bool take_words(Reader *reader)
{
    bool names = true;
    bool units = reader->table->rows == 0;
    float factors[TABLE_MAX_COLUMNS];
    for (int i = 0; i < reader->count; i++) {
        float factor;
        names = names && cell_heading(reader->cells[i], &reader->columns[i], &factor) &&
                factor == reader->header.factors[i];
        units = units && cell_unit(reader->cells[i], &reader->columns[i], &factors[i]);
    }
    if (units)
        memcpy(reader->header.factors, factors, (size_t)reader->count * sizeof *factors);
    return names || units;
}

static bool take_value(Reader *reader, int index, float *value)
{
    const Column *column = &reader->columns[index];
    const char *cell = reader->cells[index];
    const char *name = column->names[0];
    double number;
    char mark;
    if (!*cell)
        return problem_set(reader->problem, "%s has no value", name);
    if (!cell_number(cell, &number, &mark) || (isnan(number) && !column->gaps))
        return problem_set(reader->problem, "%s is '%s', which is not a number", name, cell);
    if (mark && reader->decimal_mark && mark != reader->decimal_mark)
        return problem_set(reader->problem, "%s is '%s', but earlier decimals follow a '%c'", name,
                           cell, reader->decimal_mark);
    if (mark)
        reader->decimal_mark = mark;
    number *= reader->header.factors[index];
    if (fabs(number) > column->limit)
        return problem_set(reader->problem, "%s is '%s', which is beyond %g %s", name, cell,
                           column->limit, column->unit);
    *value = (float)number;
    if (column->rising && *value < (reader->table->rows > 0 ? value[-reader->count] : 0))
        return problem_set(reader->problem, "%s is '%s', but must start from 0 and never fall",
                           name, cell);
    return true;
}

static bool take_row(Reader *reader)
{
    Table *table = reader->table;
    if (reader->filled > reader->header.width)
        return problem_set(reader->problem, "it has %zu cells, but the header has %zu",
                           reader->filled, reader->header.width);
    if (table->rows == reader->room) {
        reader->room = reader->room * 2 + 1024;
        float *values = realloc(table->values, reader->room * reader->count * sizeof *values);
        if (!values)
            return problem_set(reader->problem, "out of memory");
        table->values = values;
    }
    for (int i = 0; i < reader->count; i++)
        if (!take_value(reader, i, &table->values[table->rows * reader->count + i]))
            return take_words(reader);
    table->rows++;
    return true;
}

static void on_row(int ending, void *user)
{
    (void)ending;
    Reader *reader = user;
    reader->failed = reader->filled > 0 && !take_row(reader);
    reader->width = reader->filled = 0;
    reader->in_row = false;
    for (int i = 0; i < TABLE_MAX_COLUMNS; i++)
        reader->cells[i][0] = '\0';
}

/* A spreadsheet's #N/A is no comment. */
static bool is_comment(const Reader *reader, const char *line)
{
    const char ends[] = {reader->header.separator, '\n', '\0'};
    return line[0] == '#' && (line[1] == ' ' || line[strcspn(line, ends)] != ends[0]);
}

/* Line by line, so that a row is known by the line on which it starts. */
static bool read_rows(Reader *reader, const char *text)
{
    struct csv_parser parser;
    open_parser(&parser, reader->header.separator);
    csv_set_opts(&parser, CSV_APPEND_NULL | CSV_REPALL_NL);
    for (size_t line = reader->line + 1; *text && !reader->failed; line++) {
        size_t length = strcspn(text, "\n");
        if (reader->in_row || !is_comment(reader, text)) {
            if (!reader->in_row)
                reader->line = line;
            reader->in_row = true;
            if (csv_parse(&parser, text, length, on_cell, on_row, reader) < length ||
                csv_parse(&parser, "\n", 1, on_cell, on_row, reader) < 1)
                reader->failed = !problem_set(reader->problem, "out of memory");
        }
        text = after_line(text + length);
    }
    csv_free(&parser);
    if (!reader->failed && reader->in_row)
        reader->failed = !problem_set(reader->problem, "a quotation mark is never closed");
    return !reader->failed || problem_set(reader->problem, "%s, line %zu: %s", reader->path,
                                          reader->line, reader->problem->text);
}

bool table_read(const char *path, const Column *columns, int count, Table *table, Problem *problem)
{
    *table = (Table){0};
    Contents text;
    if (!text_read(path, TABLE_MAX_BYTES, &text, problem))
        return false;
    Reader reader = {
        .path = path, .columns = columns, .count = count, .table = table, .problem = problem};
    const char *rows = find_header(&reader, text.bytes);
    bool read = rows && read_rows(&reader, rows);
    free(text.bytes);
    if (!read) {
        free(table->values);
        *table = (Table){0};
    }
    return read;
}
