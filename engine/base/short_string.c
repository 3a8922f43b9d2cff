#include "base/short_string.h"

void phrase_add(Phrase *phrase, const char *text)
{
    while (*text && phrase->length < sizeof phrase->text - 1)
        phrase->text[phrase->length++] = *text++;
    phrase->text[phrase->length] = '\0';
}

void phrase_add_number(Phrase *phrase, uint32_t number, int digits)
{
    char text[11] = {0};
    char *first = &text[10];
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (first > text && (--digits > 0 || number > 0));
    phrase_add(phrase, first);
}

void phrase_add_time(Phrase *phrase, uint32_t hundredths)
{
    phrase_add_number(phrase, hundredths / 6000, 1);
    phrase_add(phrase, ":");
    phrase_add_number(phrase, hundredths / 100 % 60, 2);
    phrase_add(phrase, ".");
    phrase_add_number(phrase, hundredths % 100, 2);
}
