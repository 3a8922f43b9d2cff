/* Short texts built without printf, which is large and pulls in double precision. */
#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Start from {0}. What does not fit is left off. */
typedef struct {
    char text[47];
    uint8_t length;
} ShortString;

void short_string_add(ShortString *string, const char *text);

/* Padded with zeros to at least `digits`. */
void short_string_add_number(ShortString *string, uint32_t number, int digits);

/* As 1:07.25. */
void short_string_add_time(ShortString *string, uint32_t hundredths);

#ifdef __cplusplus
}
#endif
