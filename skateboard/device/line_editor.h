/* One line as it is typed or pasted into a serial terminal. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { LINE_MAX_BYTES = 200 };

/* Start from {0}. */
typedef struct {
    char text[LINE_MAX_BYTES + 1];
    int length;
    bool overflowed; /* Some of the line is missing from the text */

    /* The rest is the line's own. */
    uint8_t escape, previous;
    bool ended;
} LineEditor;

typedef enum {
    LINE_UNCHANGED,
    LINE_GREW,   /* By one byte */
    LINE_SHRANK, /* By one character, in UTF-8 */
    LINE_ENDED,  /* The text stays until the next byte */
} LineEvent;

/* CR, LF and CR LF each end a line. A tab is a space. Spaces and a byte-order mark before the first
 * word are left out, as are other control characters and the sequences that arrow keys send. */
LineEvent line_editor_take(LineEditor *line, uint8_t byte);
