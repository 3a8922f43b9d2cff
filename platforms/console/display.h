/* Brings the panel up on the fastest path that is shown to work.
 *
 * A board on which the two-line stream fails would show nothing, and so could not say why. So a
 * pattern is sent through the stream and read back over MISO first. */
#pragma once

#include "platforms/console/console.h"

typedef enum {
    WIRING_TWO_LINES, /* D/C is the second data line */
    WIRING_CLASSIC,
    WIRING_READING, /* Classic, with MISO, at a clock slow enough for the panel to answer */
} Wiring;

typedef struct {
    Bus bus;
    PanelOptions options; /* Its path is ignored */
    /* Nothing is queued during any of these. */
    void (*wire)(void *driver, Wiring wiring);
    void (*reset)(void *driver);
    /* Sends a command and reads its answer. Address and length are multiples of four. */
    void (*read)(void *driver, uint8_t command, uint8_t *answer, size_t length);
    void (*light)(void *driver, bool on);
} Display;

typedef enum { STREAM_WORKS, STREAM_NO_ANSWER, STREAM_GARBLED } StreamVerdict;

/* Leaves the panel dark, and in need of display_start. The seed varies the pattern, because the
 * panel's memory outlasts a reset. */
StreamVerdict display_test_stream(const Display *display, Console *console, uint32_t seed);

/* Resets the panel, whatever state it is in, and leaves it lit and black. */
void display_start(const Display *display, Console *console, PanelPath path);
