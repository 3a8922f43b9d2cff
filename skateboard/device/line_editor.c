#include "device/line_editor.h"

#include <string.h>

enum { ESCAPE = 0x1B, DELETE = 0x7F };
enum { NOT_ESCAPED, AFTER_ESCAPE, IN_SEQUENCE };

/* ECMA-48: ESC, then [ or O, then all up to a byte from @ on. */
static bool is_escaped(LineEditor *line, uint8_t byte)
{
    if (line->escape == AFTER_ESCAPE && (byte == '[' || byte == 'O')) {
        line->escape = IN_SEQUENCE;
        return true;
    }
    bool inside = line->escape == IN_SEQUENCE && byte >= ' ';
    line->escape = byte == ESCAPE ? AFTER_ESCAPE : inside && byte < '@' ? IN_SEQUENCE : NOT_ESCAPED;
    return inside;
}

static void cut(LineEditor *line, int length)
{
    memset(line->text + length, 0, sizeof line->text - (size_t)length);
    line->length = length;
}

static LineEvent erase(LineEditor *line)
{
    if (line->length == 0 || line->overflowed)
        return LINE_UNCHANGED;
    int length = line->length - 1;
    while (length > 0 && (line->text[length] & 0xC0) == 0x80)
        length--;
    cut(line, length);
    return LINE_SHRANK;
}

static LineEvent append(LineEditor *line, uint8_t byte)
{
    if (line->length == 0 && (byte == ' ' || byte == 0xEF || byte == 0xBB || byte == 0xBF))
        return LINE_UNCHANGED;
    if (line->length == LINE_MAX_BYTES) {
        line->overflowed = true;
        return LINE_UNCHANGED;
    }
    line->text[line->length++] = (char)byte;
    return LINE_GREW;
}

LineEvent line_editor_take(LineEditor *line, uint8_t byte)
{
    if (line->ended) {
        cut(line, 0);
        line->ended = line->overflowed = false;
    }
    bool second_half = byte == '\n' && line->previous == '\r';
    line->previous = byte;
    if (is_escaped(line, byte) || second_half)
        return LINE_UNCHANGED;
    if (byte == '\r' || byte == '\n') {
        line->ended = true;
        return LINE_ENDED;
    }
    if (byte == '\b' || byte == DELETE)
        return erase(line);
    if (byte == '\t')
        return append(line, ' ');
    return byte < ' ' ? LINE_UNCHANGED : append(line, byte);
}
