/* What the console's owner has chosen for its screen, whatever app it runs. */
#pragma once

#include "panel/panel.h"
#include "store/storage.h"

typedef enum { BUS_CHOICE_AUTO, BUS_CHOICE_FAST, BUS_CHOICE_CLASSIC, BUS_CHOICE_COUNT } BusChoice;

/* Whether the fast path looked right, on a panel that cannot be read back. */
typedef enum { FAST_UNASKED, FAST_CONFIRMED, FAST_DECLINED } FastAnswer;

extern const char *const bus_choice_names[BUS_CHOICE_COUNT];

typedef struct {
    uint8_t bus;         /* BusChoice */
    uint8_t fast_answer; /* FastAnswer */
    uint8_t controller;  /* PanelController */
    bool upside_down, mirrored, rgb_order, inverted;
    bool touch_swapped;
    uint8_t board; /* A hash of the options that the firmware was built with */
} ScreenSettings;

/* Starts from the board's own options, and returns whether they still have to be checked by eye.
 * What was chosen under a firmware for another panel does not hold, but for the bus. */
bool screen_settings_load(ScreenSettings *settings, const Storage *storage, PanelOptions board);

void screen_settings_save(const ScreenSettings *settings, const Storage *storage);

PanelOptions screen_settings_apply(const ScreenSettings *settings, PanelOptions board);

/* Whether that controller has the board's area, and needs no more memory than the board has. */
bool screen_settings_fit(const ScreenSettings *settings, PanelOptions board);
