#include <stdlib.h>
#include <windows.h>

#include "host/system.h"

bool system_text_from_utf16(Contents *text)
{
    wchar_t *units = (wchar_t *)text->bytes;
    int count = (int)(text->size / sizeof *units), room = count * 3;
    if (units[0] == 0xFFFE) {
        for (int i = 0; i < count; i++)
            units[i] = _byteswap_ushort(units[i]);
    }
    char *converted = text->size % sizeof *units ? NULL : calloc(room + 1, 1);
    int size = converted ? WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units, count,
                                               converted, room, NULL, NULL)
                         : 0;
    free(text->bytes);
    *text = (Contents){converted, size};
    return size > 0;
}
