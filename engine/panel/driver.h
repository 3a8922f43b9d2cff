/* Brings a panel up on a driver that can also rewire its bus, and tests the two-line path.
 *
 * A board on which that path fails would show nothing, and so could not say why. So a pattern is
 * sent through it and read back over MISO first. */
#pragma once

#include "panel/panel.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    PANEL_WIRING_TWO_LINES, /* D/C is the second data line */
    PANEL_WIRING_CLASSIC,
    PANEL_WIRING_READING, /* Classic, with MISO, at a clock slow enough for the panel to answer */
} PanelWiring;

typedef struct {
    PanelBus bus;
    /* Nothing is queued during any of these. */
    void (*wire)(void *driver, PanelWiring wiring);
    void (*reset)(void *driver);
    /* Sends a command, then the bytes, and replaces them with what came back meanwhile. Address and
     * length are multiples of four. */
    void (*exchange)(void *driver, uint8_t command, uint8_t *bytes, size_t length);
    void (*light)(void *driver, bool on);
} PanelDriver;

typedef enum {
    PANEL_TEST_PASSED,
    PANEL_TEST_NO_ANSWER, /* Neither path reads back, so nothing is known */
    PANEL_TEST_GARBLED,   /* Only the classic path does */
} PanelTestResult;

enum { PANEL_TEST_BYTES = 12000 };

/* Resets the panel, whatever state it is in, and leaves it lit and black. The driver holds nothing
 * before or after either of these, and the options give an area. */
void panel_restart(Panel *panel, const PanelDriver *driver, PanelOptions options);

/* Leaves the panel dark, and in need of panel_restart. The seed varies the pattern, because the
 * panel's memory outlasts a reset. `scratch` has PANEL_TEST_BYTES, aligned to four. */
PanelTestResult panel_test_two_lines(Panel *panel, const PanelDriver *driver, PanelOptions options,
                                     uint32_t seed, void *scratch);

#ifdef __cplusplus
}
#endif
