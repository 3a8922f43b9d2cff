#include "store/storage.h"

#include <string.h>

void storage_load(const Storage *storage, const BlobName *name, Blob *blob)
{
    blob->size = 0;
    if (storage->load)
        storage->load(storage->context, name, blob);
}

void storage_save(const Storage *storage, const BlobName *name, const void *bytes, size_t size)
{
    if (storage->save)
        storage->save(storage->context, name, bytes, size);
}

bool storage_load_settings(const Storage *storage, const SettingTable *table, void *values)
{
    return storage->load_settings && storage->load_settings(storage->context, table, values);
}

void storage_save_settings(const Storage *storage, const SettingTable *table, const void *values)
{
    if (storage->save_settings)
        storage->save_settings(storage->context, table, values);
}

StoreResult blob_merge(const BlobName *name, Blob *blob, const uint8_t *bytes, size_t size)
{
    if (name->merge)
        return name->merge(blob, bytes, size);
    if (size > BLOB_MAX_SIZE)
        return STORE_DAMAGED;
    memcpy(blob->bytes, bytes, size);
    blob->size = size;
    return STORE_OK;
}

StoreResult blob_merge_into(void *target, const uint8_t *bytes, size_t size)
{
    const BlobTarget *into = target;
    return blob_merge(into->name, into->blob, bytes, size);
}
