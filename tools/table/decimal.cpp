#include "tools/table/decimal.h"

#include <cmath>
#include <fast_float/fast_float.h>

double decimal_read(const char *text, size_t length, char mark)
{
    double number = NAN;
    auto result = fast_float::from_chars_advanced(
        text, text + length, number,
        fast_float::parse_options(fast_float::chars_format::general, mark));
    return result.ec == std::errc() && result.ptr == text + length ? number : NAN;
}
