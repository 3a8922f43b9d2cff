/* Camber's font, from ' ' to '_'. */
#pragma once

#include <stdint.h>

enum { FONT_FIRST = ' ', FONT_GLYPHS = 64 };

typedef struct {
    uint8_t width;
    uint8_t rows[9]; /* Seven between two empty ones; the lowest bit is the rightmost dot */
} Glyph;

extern const Glyph gfx_font[FONT_GLYPHS];
