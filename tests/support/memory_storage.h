/* An app's storage in memory. Start from {0}. */
#pragma once

#include "store/storage.h"

typedef struct {
    int count, saves, settings_saves;
    bool has_settings;
    uint8_t settings[256];
    BlobName names[64];
    Blob blobs[64];
} MemoryStorage;

Storage memory_storage(MemoryStorage *memory);

void memory_storage_clear(MemoryStorage *memory);
