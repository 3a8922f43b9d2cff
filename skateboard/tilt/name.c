#include "tilt/name.h"

#include <string.h>

static bool is_allowed(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-' ||
           c == '_' || c == '.';
}

bool board_name_parse(const char *text, size_t length, BoardName *name)
{
    if (length == 0 || length > BOARD_NAME_MAX)
        return false;
    for (size_t i = 0; i < length; i++) {
        if (!is_allowed(text[i]))
            return false;
    }
    *name = (BoardName){0};
    memcpy(name->text, text, length);
    return true;
}
