/* NVS in memory, with its limits and with faults. Start from {0}. */
#pragma once

#include "board/flash_store.h"

typedef struct {
    char key[16];
    uint8_t bytes[4000];
    size_t size;
} FakeBlob;

typedef struct {
    FakeBlob blobs[16];
    int count, writes;
    bool reads_fail, writes_fail;
} FakeFlash;

Flash fake_flash(FakeFlash *flash);

/* NULL if there is none. */
FakeBlob *fake_flash_find(FakeFlash *flash, const char *key);
