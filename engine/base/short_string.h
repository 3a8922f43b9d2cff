/* Short texts built without printf, which is large and pulls in double precision. */
#pragma once

#include <stdalign.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Start from {0}. What does not fit is left off. */
typedef struct {
    alignas(4) char text[47]; /* So that it is cleared and copied by words */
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
