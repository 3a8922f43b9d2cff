/* Boards' names. The rule keeps them plain text in topics, logs, JSON and on screen. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { BOARD_NAME_MAX = 32 };

#define BOARD_NAME_RULE "a board's name is 1 to 32 of A-Z, a-z, 0-9, '-', '_' and '.'"

typedef struct {
    char text[BOARD_NAME_MAX + 1];
} BoardName;

/* False, leaving *name alone, if the text breaks the rule. */
bool board_name_parse(const char *text, size_t length, BoardName *name);
