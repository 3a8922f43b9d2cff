/* A panel on the SPI2 bus, from a list of pins. A driver error restarts the chip.
 *
 *     Panel *panel = spi_panel_open(&pins, (PanelOptions){.controller = PANEL_ST7789});
 *     panel_show(panel, &list);
 */
#pragma once

#include "panel/driver.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    int sck, mosi, miso, cs, dc, reset, backlight; /* MISO, RESET and the backlight may be -1 */
    int mhz;                                       /* 0 for 40 */
} SpiPanelPins;

/* Runs the self-test, and leaves the panel lit and black, on the two-line path if that passed and
 * else on the classic one. NULL if the options give no area, or if there is too little memory.
 * The test takes 3 KB of stack. */
Panel *spi_panel_open(const SpiPanelPins *pins, PanelOptions options);

/* The driver alone, with the backlight off, for a program that chooses its own path. Call one of
 * these two, once. */
PanelDriver spi_panel_driver(const SpiPanelPins *pins);

#ifdef __cplusplus
}
#endif
