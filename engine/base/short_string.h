/* Short texts built without printf, which is large and pulls in double precision. */
#pragma once

#include <stdint.h>

/* Start from {0}. What does not fit is left off. */
typedef struct {
    char text[47];
    uint8_t length;
} Phrase;

void phrase_add(Phrase *phrase, const char *text);

/* Padded with zeros to at least `digits`. */
void phrase_add_number(Phrase *phrase, uint32_t number, int digits);

/* As 1:07.25. */
void phrase_add_time(Phrase *phrase, uint32_t hundredths);
