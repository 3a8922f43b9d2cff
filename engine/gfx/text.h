/* Text in Camber's own font: capitals, digits and punctuation, seven dots high. Small letters are
 * shown as capitals, and any other byte as '?'. Enlarged, its steps turn into diagonals. */
#pragma once

#include "gfx/list.h"

enum { TEXT_DOTS_HIGH = 7, TEXT_MAX_LENGTH = 64 };

typedef struct {
    int dot; /* Pixels a dot */
    Color color;
    bool italic;
} TextStyle;

/* In dots. */
int gfx_text_width(const char *text);

/* (x, y) is the top left corner. The text is copied. */
void gfx_text(DrawList *list, int x, int y, const char *text, TextStyle style);
