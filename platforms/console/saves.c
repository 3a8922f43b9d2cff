#include "platforms/console/saves.h"

#include <string.h>

enum { RETRY_TICKS = 10 * TICKS_PER_SECOND };

typedef struct {
    Blob merged, pending;
    uint8_t read[BLOB_MAX_SIZE];
} Scratch;

_Static_assert(sizeof(Scratch) <= CONSOLE_LIST_BYTES, "It fits in the draw list's memory");

static Scratch *scratch(const Saves *saves)
{
    return (Scratch *)saves->console->list_memory;
}

static FlashSlot load(const Saves *saves, FlashItem item, void *value)
{
    FlashSlot place =
        flash_store_load(&saves->flash, item, value, scratch(saves)->read, BLOB_MAX_SIZE);
    if (place.trouble)
        saves->log(item.name, place.trouble);
    return place;
}

static bool write(Saves *saves, const FlashSlot *place, const uint8_t *bytes, size_t size)
{
    if (place->key.length == 0 || flash_store_save(&saves->flash, place, bytes, size))
        return true;
    saves->log(place->key.text, "the flash cannot be written; trying again shortly");
    saves->ticks_to_retry = RETRY_TICKS;
    return false;
}

typedef struct {
    const BlobName *name;
    Blob *blob;
} Merging;

static StoreResult merge(void *context, const uint8_t *bytes, size_t size)
{
    const Merging *merging = context;
    return blob_merge(merging->name, merging->blob, bytes, size);
}

static FlashSlot read_blob(const Saves *saves, const BlobName *name, Blob *blob)
{
    blob->size = 0;
    return load(saves, (FlashItem){name->key, merge}, &(Merging){name, blob});
}

static bool write_blob(Saves *saves, const BlobName *name, const uint8_t *bytes, size_t size)
{
    Blob *merged = &scratch(saves)->merged;
    FlashSlot place = read_blob(saves, name, merged);
    return blob_merge(name, merged, bytes, size) != STORE_OK ||
           write(saves, &place, merged->bytes, merged->size);
}

static size_t start_of(const Saves *saves, int index)
{
    size_t start = 0;
    for (int i = 0; i < index; i++)
        start += saves->waiting[i].size;
    return start;
}

/* Merges what waits under that name into the blob. Returns its index, or -1. */
static int merge_waiting(const Saves *saves, const BlobName *name, Blob *blob)
{
    for (int i = 0; i < saves->count; i++) {
        if (strcmp(saves->waiting[i].name.key, name->key) == 0) {
            blob_merge(name, blob, saves->bytes + start_of(saves, i), saves->waiting[i].size);
            return i;
        }
    }
    return -1;
}

static void remove_waiting(Saves *saves, int index)
{
    size_t start = start_of(saves, index), end = start + saves->waiting[index].size;
    memmove(saves->bytes + start, saves->bytes + end, start_of(saves, saves->count) - end);
    saves->count--;
    for (int i = index; i < saves->count; i++)
        saves->waiting[i] = saves->waiting[i + 1];
}

static void load_blob(void *context, const BlobName *name, Blob *blob)
{
    read_blob(context, name, blob);
    merge_waiting(context, name, blob);
}

static void save_blob(void *context, const BlobName *name, const uint8_t *bytes, size_t size)
{
    Saves *saves = context;
    Blob *pending = &scratch(saves)->pending;
    pending->size = 0;
    int earlier = merge_waiting(saves, name, pending);
    if (blob_merge(name, pending, bytes, size) != STORE_OK)
        return;
    if (earlier >= 0)
        remove_waiting(saves, earlier);
    size_t start = start_of(saves, saves->count);
    if (saves->count == SAVES_WAITING || start + pending->size > SAVES_WAITING_BYTES) {
        write_blob(saves, name, pending->bytes, pending->size); /* A slow frame beats a loss. */
        return;
    }
    memcpy(saves->bytes + start, pending->bytes, pending->size);
    saves->waiting[saves->count++] = (WaitingSave){*name, (uint16_t)pending->size};
}

Storage saves_storage(Saves *saves)
{
    return (Storage){.context = saves, .load = load_blob, .save = save_blob};
}

static StoreResult decode_settings(void *value, const uint8_t *bytes, size_t size)
{
    return settings_decode(value, bytes, size);
}

void saves_load(Saves *saves)
{
    saves->settings =
        load(saves, (FlashItem){"settings", decode_settings}, &saves->console->arcade.settings);
}

void saves_step(Saves *saves, int ticks)
{
    Arcade *arcade = &saves->console->arcade;
    saves->ticks_to_retry = max_int(saves->ticks_to_retry - ticks, 0);
    if (saves->ticks_to_retry > 0 || arcade_is_busy(arcade))
        return;
    uint8_t bytes[SETTINGS_ENCODED_SIZE];
    if ((arcade->requests & REQUEST_SAVE_SETTINGS) &&
        write(saves, &saves->settings, bytes, settings_encode(&arcade->settings, bytes)))
        arcade->requests &= (uint8_t)~REQUEST_SAVE_SETTINGS;
    while (saves->count > 0 &&
           write_blob(saves, &saves->waiting[0].name, saves->bytes, saves->waiting[0].size))
        remove_waiting(saves, 0);
}
