/* fast_float, which is C++, for C. It rounds as strtod does, in a quarter of the time. */
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NaN unless all of the text is a number whose only decimal mark, if it has one, is `mark`. */
double decimal_read(const char *text, size_t length, char mark);

#ifdef __cplusplus
}
#endif
