#include "camber/flash.h"

#include "nvs_flash.h"

static nvs_handle_t handle; /* 0, which NVS refuses, until it is open */

static FlashResult read_blob(void *context, const char *key, uint8_t *bytes, size_t *size)
{
    (void)context;
    switch (nvs_get_blob(handle, key, bytes, size)) {
    case ESP_OK:
        return FLASH_OK;
    case ESP_ERR_NVS_NOT_FOUND:
        return FLASH_MISSING;
    case ESP_ERR_NVS_INVALID_LENGTH:
        return FLASH_TOO_LONG;
    default:
        return FLASH_FAILED;
    }
}

/* NVS writes the new blob and its index before it erases the old one. */
static bool write_blob(void *context, const char *key, const uint8_t *bytes, size_t size)
{
    (void)context;
    return nvs_set_blob(handle, key, bytes, size) == ESP_OK && nvs_commit(handle) == ESP_OK;
}

Flash flash_open(void)
{
    esp_err_t error = nvs_flash_init();
    /* NVS always keeps a page free, so this partition holds what some other firmware left. */
    if (error == ESP_ERR_NVS_NO_FREE_PAGES && nvs_flash_erase() == ESP_OK)
        error = nvs_flash_init();
    if (error == ESP_OK)
        ESP_ERROR_CHECK_WITHOUT_ABORT(nvs_open("camber", NVS_READWRITE, &handle));
    return (Flash){.read = read_blob, .write = write_blob};
}
