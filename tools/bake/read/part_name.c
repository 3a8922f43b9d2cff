#include "tools/bake/read/part_name.h"

#include <ctype.h>
#include <string.h>

#include "base/maths.h"

enum { LONGEST_NAME = 200 };

/* A space on both sides makes a whole word, and one in front the start of a word. */
static const struct {
    const char *words;
    CarEnd end;
} CLUES[] = {
    {"mirror", END_UNKNOWN},   {"view", END_UNKNOWN},     {"front", END_FRONT},
    {" rear", END_REAR},       {" back ", END_REAR},      {" backl", END_REAR},
    {" tail", END_REAR},       {"exhaust", END_REAR},     {" trunk", END_REAR},
    {" boot ", END_REAR},      {"spoiler", END_REAR},     {" brake l", END_REAR},
    {"brakel", END_REAR},      {" headl", END_FRONT},     {" head l", END_FRONT},
    {"bonnet", END_FRONT},     {" hood ", END_FRONT},     {" nose", END_FRONT},
    {"windshield", END_FRONT}, {"windscreen", END_FRONT}, {" fl ", END_FRONT},
    {" fr ", END_FRONT},       {" lf ", END_FRONT},       {" rf ", END_FRONT},
    {" rl ", END_REAR},        {" rr ", END_REAR},        {" lr ", END_REAR},
    {" bl ", END_REAR},        {" br ", END_REAR},
};

CarEnd part_name_end(const char *name)
{
    char words[2 * LONGEST_NAME + 3] = " ";
    size_t length = 1;
    for (int i = 0; name[i] && i < LONGEST_NAME; i++) {
        int letter = (unsigned char)name[i];
        if (i > 0 && isupper(letter) && islower((unsigned char)name[i - 1]))
            words[length++] = ' ';
        words[length++] = (char)(isalpha(letter) ? tolower(letter) : ' ');
    }
    words[length] = ' ';
    for (int i = 0; i < COUNT_OF(CLUES); i++)
        if (strstr(words, CLUES[i].words))
            return CLUES[i].end;
    return END_UNKNOWN;
}
