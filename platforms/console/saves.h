/* A console's flash as the arcade's storage. A write holds the processor for up to tenths of a
 * second, so saves wait in RAM until nobody is steering. One that fails is tried again later. */
#pragma once

#include "board/flash_store.h"
#include "platforms/console/console.h"

enum { SAVES_WAITING = 4, SAVES_WAITING_BYTES = 1280 };

typedef struct {
    BlobName name;
    uint16_t size;
} WaitingSave;

typedef struct {
    Console *console; /* Its draw list is borrowed between frames, to read and merge in */
    Flash flash;
    void (*log)(const char *subject, const char *text);

    /* The rest starts as zeros. */
    FlashSlot settings;
    int ticks_to_retry, count;
    WaitingSave waiting[SAVES_WAITING];
    uint8_t bytes[SAVES_WAITING_BYTES]; /* Of each in turn */
} Saves;

Storage saves_storage(Saves *saves);

/* Fills in the arcade's settings. */
void saves_load(Saves *saves);

/* Call each frame with the ticks that it covers. */
void saves_step(Saves *saves, int ticks);
