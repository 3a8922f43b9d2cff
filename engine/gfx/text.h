/* Text in Camber's own font: printable ASCII, with any other byte shown as '?'. Capitals are seven
 * dots high, and g, j, p, q and y hang two below them. Enlarged, its steps turn into diagonals. */
#pragma once

#include "gfx/list.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { TEXT_DOTS_HIGH = 7, TEXT_DOTS_BELOW = 2, TEXT_MAX_LENGTH = 64 };

typedef struct {
    int dot; /* Pixels a dot */
    Color color;
    bool italic;
} TextStyle;

/* In dots. */
int gfx_text_width(const char *text);

/* (x, y) is the top left corner. The text is copied. */
void gfx_text(DrawList *list, int x, int y, const char *text, TextStyle style);

/* The same two, with small letters shown as capitals. */
int gfx_capitals_width(const char *text);
void gfx_capitals(DrawList *list, int x, int y, const char *text, TextStyle style);

/* For a layout that scales with the picture: a dot is `zoom` times the style's. A smooth list keeps
 * the fractions. Any other rounds the place, and rounds a dot down to whole pixels, one at least.
 */
void gfx_zoomed_text(DrawList *list, Point at, float zoom, const char *text, TextStyle style);
void gfx_zoomed_capitals(DrawList *list, Point at, float zoom, const char *text, TextStyle style);

#ifdef __cplusplus
}
#endif
