/* A console's flash as an app's storage. A write holds both cores for up to tenths of a second, so
 * saves wait in RAM until nobody is steering. One that fails is tried again later. */
#pragma once

#include "platforms/console/hardware.h"

enum { SAVES_WAITING = 4, SAVES_WAITING_BYTES = 1280 };

typedef struct {
    BlobName name;
    uint16_t size;
} WaitingSave;

typedef struct {
    Flash flash; /* The board's, whose writes first silence the speaker, and leave it so */

    /* The rest is its own. */
    const ConsoleHardware *hardware;
    Pipeline *pipeline; /* Lends memory between frames, to read and merge in */
    ConsoleSpeaker *speaker;
    ShortString settings_key;
    int ticks_to_retry, count;
    WaitingSave waiting[SAVES_WAITING];
    uint8_t bytes[SAVES_WAITING_BYTES]; /* Of each in turn */
} Saves;

/* It starts as all zeros, and never moves. */
void saves_start(Saves *saves, const char *app_name, const ConsoleHardware *hardware,
                 Pipeline *pipeline, ConsoleSpeaker *speaker);

Storage saves_storage(Saves *saves);

/* Writes what waits. Call it on each frame at a good moment, with the ticks that it covers. */
void saves_flush(Saves *saves, int ticks);
