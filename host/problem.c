#include "host/problem.h"

#include <stdarg.h>
#include <string.h>

enum { LINE_SIZE = 2048, ESCAPE_LENGTH = 4 };

bool problem_set(Problem *problem, const char *format, ...)
{
    Problem fresh;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.text, sizeof fresh.text, format, arguments);
    va_end(arguments);
    *problem = fresh;
    return false;
}

/* The bytes in the character at `text`, or 0 if it is a control character or not UTF-8. */
static int printable_length(const unsigned char *text)
{
    static const unsigned least[] = {0, 0x20, 0xA0, 0x800, 0x10000};
    int length = *text < 0x80 ? 1 : *text < 0xC0 ? 0 : *text < 0xE0 ? 2 : *text < 0xF0 ? 3 : 4;
    unsigned code = length > 1 ? *text & 0xFFU >> length : *text;
    for (int i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3F);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code < least[length] || code == 0x7F || code > 0x10FFFF || surrogate || reorders
               ? 0
               : length;
}

void (*error_line_listener)(const char *line, int length);

void print_line(FILE *stream, const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    char shown[LINE_SIZE * ESCAPE_LENGTH];
    int used = 0;
    for (const unsigned char *at = (const unsigned char *)line; *at;) {
        int length = printable_length(at);
        if (length) {
            memcpy(shown + used, at, length);
            used += length;
            at += length;
        } else {
            used += snprintf(shown + used, ESCAPE_LENGTH + 1, "\\x%02X", *at++);
        }
    }
    if (stream == stderr && error_line_listener)
        error_line_listener(shown, used);
    shown[used++] = '\n';
    fwrite(shown, 1, used, stream); /* At once: a Windows console garbles a character in parts. */
}
