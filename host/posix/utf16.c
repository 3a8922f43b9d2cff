#include <iconv.h>
#include <stdlib.h>

#include "host/system.h"

bool system_text_from_utf16(Contents *text)
{
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return false;
    size_t room = text->size / 2 * 3;
    char *converted = calloc(room + 1, 1);
    char *from = text->bytes, *to = converted;
    bool whole = converted && iconv(converter, &from, &text->size, &to, &room) != (size_t)-1;
    iconv_close(converter);
    free(text->bytes);
    *text = (Contents){converted, whole ? (size_t)(to - converted) : 0};
    return whole;
}
