#include "tests/support/memory_storage.h"

#include <string.h>

#include "base/maths.h"
#include "tests/support/test.h"

static int find(const MemoryStorage *memory, const BlobName *name)
{
    int at = 0;
    while (at < memory->count && strcmp(memory->names[at].file, name->file) != 0)
        at++;
    return at;
}

static void load(void *context, const BlobName *name, Blob *blob)
{
    const MemoryStorage *memory = context;
    int at = find(memory, name);
    if (at < memory->count)
        *blob = memory->blobs[at];
}

static void save(void *context, const BlobName *name, const uint8_t *bytes, size_t size)
{
    MemoryStorage *memory = context;
    int at = find(memory, name);
    assert_true(at < COUNT_OF(memory->names));
    if (at == memory->count)
        memory->blobs[at].size = 0;
    memory->names[at] = *name;
    memory->count = max_int(memory->count, at + 1);
    memory->saves++;
    assert_int_equal(blob_merge(name, &memory->blobs[at], bytes, size), STORE_OK);
}

static bool load_settings(void *context, const SettingTable *table, void *values)
{
    const MemoryStorage *memory = context;
    if (memory->has_settings)
        memcpy(values, memory->settings, table->size);
    return memory->has_settings;
}

static void save_settings(void *context, const SettingTable *table, const void *values)
{
    MemoryStorage *memory = context;
    assert_true(table->size <= sizeof memory->settings);
    memcpy(memory->settings, values, table->size);
    memory->has_settings = true;
    memory->settings_saves++;
}

Storage memory_storage(MemoryStorage *memory)
{
    return (Storage){memory, load, save, load_settings, save_settings};
}

void memory_storage_clear(MemoryStorage *memory)
{
    memory->count = memory->saves = memory->settings_saves = 0;
    memory->has_settings = false;
}
