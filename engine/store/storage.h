/* What an app keeps between runs: named blobs, and settings that people may edit.
 *
 * Saving never waits and never fails. The platform writes as soon as it can, tries again if it has
 * to, and tells the player if it cannot. Until then, loading gives what was saved. */
#pragma once

#include "store/envelope.h"
#include "store/setting.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { BLOB_MAX_SIZE = 4096, BLOB_NAME_SIZE = 48, BLOB_KEY_SIZE = 14 };

typedef struct {
    size_t size; /* 0 if nothing is stored */
    uint8_t bytes[BLOB_MAX_SIZE];
} Blob;

/* Adds `bytes` to a blob that is empty or has been through this function: the better of two scores,
 * say. So two copies of a game can share their storage, and lose nothing. Unless it returns
 * STORE_OK it must leave the blob alone; a platform then keeps those bytes where they are, and
 * stores their successor beside them. */
typedef StoreResult BlobMerge(Blob *blob, const uint8_t *bytes, size_t size);

typedef struct {
    char file[BLOB_NAME_SIZE]; /* On a disk and in a browser: "best.score", "tracks/bay.ghost" */
    char key[BLOB_KEY_SIZE];   /* In a console's flash: "best" */
    BlobMerge *merge;          /* With NULL, what is saved replaces what was stored */
} BlobName;

/* All zeros stores nothing. Use it through the functions below. */
typedef struct {
    void *context;
    void (*load)(void *context, const BlobName *name, Blob *blob);
    void (*save)(void *context, const BlobName *name, const uint8_t *bytes, size_t size);
    bool (*load_settings)(void *context, const SettingTable *table, void *values);
    void (*save_settings)(void *context, const SettingTable *table, const void *values);
} Storage;

void storage_load(const Storage *storage, const BlobName *name, Blob *blob);

/* Merges at most BLOB_MAX_SIZE bytes into the stored blob. They are copied. */
void storage_save(const Storage *storage, const BlobName *name, const void *bytes, size_t size);

/* Call it once for a table, in constant memory, with the defaults in `values`. Returns whether any
 * were stored. */
bool storage_load_settings(const Storage *storage, const SettingTable *table, void *values);

/* Stores those that have changed since they were loaded or saved. */
void storage_save_settings(const Storage *storage, const SettingTable *table, const void *values);

/* For platforms: the name's own merge, or else a replacement. */
StoreResult blob_merge(const BlobName *name, Blob *blob, const uint8_t *bytes, size_t size);

typedef struct {
    const BlobName *name;
    Blob *blob;
} BlobTarget;

/* blob_merge for a reader's callback, whose context is a BlobTarget. */
StoreResult blob_merge_into(void *target, const uint8_t *bytes, size_t size);

#ifdef __cplusplus
}
#endif
