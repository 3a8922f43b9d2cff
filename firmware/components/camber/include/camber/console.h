/* Runs an app on an ESP32 or ESP32-S3 with a panel. */
#pragma once

#include "app.h"
#include "camber/spi_panel.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Of a part that is fitted. Leave one that is not as all zeros. */
typedef struct {
    bool fitted;
    int left, right; /* Each to ground */
} ButtonPins;

typedef struct {
    bool fitted;
    int sck, mosi, miso, cs; /* Of an XPT2046 that has a bus to itself */
} TouchPins;

typedef struct {
    bool fitted;
    int sda, scl; /* Of an MPU6050, which may be plugged in at any time */
} SensorPins;

typedef enum {
    SPEAKER_NONE,
    SPEAKER_I2S, /* A MAX98357A or the like */
    SPEAKER_DAC, /* An amplifier on the ESP32's pin 25 or 26, which is `data` */
} SpeakerKind;

typedef struct {
    SpeakerKind kind;
    int data, bit_clock, word_clock;
} SpeakerPins;

typedef struct {
    SpiPanelPins panel_pins;
    PanelOptions panel;
    ButtonPins buttons;
    TouchPins touch;
    SensorPins sensor;
    SpeakerPins speaker;
    const void *app_options; /* For Platform.options, or NULL. They must last for good. */
} ConsoleBoard;

/* Starts the console's tasks, and returns. The board is copied. */
void console_run(const App *app, const ConsoleBoard *board);

#ifdef __cplusplus
}
#endif
