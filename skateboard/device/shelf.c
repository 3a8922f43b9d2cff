#include "device/shelf.h"

ShelfPlace shelf_load(const Flash *flash, ShelfItem item, void *value, uint8_t *scratch,
                      size_t room)
{
    for (uint32_t number = 0; number < SHELF_KEYS; number++) {
        ShelfPlace place = {0};
        short_string_add(&place.key, item.name);
        short_string_add(&place.key, ".");
        short_string_add_number(&place.key, number, 1);
        if (number > 0)
            place.trouble = "a damaged or newer copy is left untouched";

        size_t size = room;
        FlashResult result = flash->read(flash->context, place.key.text, scratch, &size);
        if (result == FLASH_FAILED) /* What is there may be sound, and readable next time. */
            return (ShelfPlace){.trouble = "the flash cannot be read, so nothing will be saved"};
        place.found = result == FLASH_OK && item.decode(value, scratch, size) == STORE_OK;
        if (place.found || result == FLASH_MISSING)
            return place;
    }
    return (ShelfPlace){.trouble = "every copy is damaged or newer, so nothing will be saved"};
}

bool shelf_save(const Flash *flash, const ShelfPlace *place, const uint8_t *bytes, size_t size)
{
    return place->key.length > 0 && flash->write(flash->context, place->key.text, bytes, size);
}
