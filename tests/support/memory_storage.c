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
    memory->names[at] = *name;
    memory->count = max_int(memory->count, at + 1);
    memory->saves++;
    assert_int_equal(blob_merge(name, &memory->blobs[at], bytes, size), STORE_OK);
}

Storage memory_storage(MemoryStorage *memory)
{
    return (Storage){.context = memory, .load = load, .save = save};
}
