#include "board/flash_store.h"

FlashSlot flash_store_load(const Flash *flash, FlashItem item, void *value, uint8_t *scratch,
                           size_t room)
{
    for (uint32_t number = 0; number < FLASH_STORE_KEYS; number++) {
        FlashSlot place = {0};
        short_string_add(&place.key, item.name);
        short_string_add(&place.key, ".");
        short_string_add_number(&place.key, number, 1);
        if (number > 0)
            place.trouble = "a damaged or newer copy is left untouched";

        size_t size = room;
        FlashResult result = flash->read(flash->context, place.key.text, scratch, &size);
        if (result == FLASH_FAILED) /* What is there may be sound, and readable next time. */
            return (FlashSlot){.trouble = "the flash cannot be read, so nothing will be saved"};
        place.found = result == FLASH_OK && item.decode(value, scratch, size) == STORE_OK;
        if (place.found || result == FLASH_MISSING)
            return place;
    }
    return (FlashSlot){.trouble = "every copy is damaged or newer, so nothing will be saved"};
}

bool flash_store_save(const Flash *flash, const FlashSlot *place, const uint8_t *bytes, size_t size)
{
    return place->key.length > 0 && flash->write(flash->context, place->key.text, bytes, size);
}
