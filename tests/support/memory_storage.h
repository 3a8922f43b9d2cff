/* An app's storage in memory. Start from {0}. */
#pragma once

#include "store/storage.h"

typedef struct {
    int count, saves;
    BlobName names[64];
    Blob blobs[64];
} MemoryStorage;

Storage memory_storage(MemoryStorage *memory);
