/* Camber's font, from ' ' to '~'. */
#pragma once

#include <stdint.h>

enum { FONT_FIRST = ' ', FONT_GLYPHS = 95 };

typedef struct {
    uint8_t width;
    uint8_t rows[11]; /* Nine between two empty ones; the lowest bit is the rightmost dot */
} Glyph;

extern const Glyph gfx_font[FONT_GLYPHS];
