/* The skateboard: pins, tasks and drivers for skateboard/device, which decides everything.
 *
 *     sampler (core 1) --newest reading--> publisher (core 0) --> Wi-Fi, MQTT
 *     main: serial console, button, LED    <--status--  --credentials-->
 */
#include <stdio.h>

#include "driver/gpio.h"
#include "driver/usb_serial_jtag.h"
#include "driver/usb_serial_jtag_vfs.h"
#include "esp_timer.h"
#include "freertos/FreeRTOS.h"
#include "freertos/queue.h"
#include "freertos/task.h"

#include "broker.h"
#include "camber/flash.h"
#include "camber/sampler.h"
#include "device/skateboard.h"
#include "wifi.h"

enum {
    STEP_MS = 10,
    SERIAL_BUFFER_BYTES = 1024, /* Room for all the settings, pasted at once */
    PUBLISHER_STACK_BYTES = 6144,
    PUBLISHER_PRIORITY = 10, /* Above the MQTT client; below lwIP */
};

/* Each holds only the newest. */
static QueueHandle_t new_credentials, link_status;

static uint32_t now_ms(void)
{
    return (uint32_t)(esp_timer_get_time() / 1000);
}

static void publish_for_ever(void *unused)
{
    (void)unused;
    static Uplink uplink;
    wifi_open();
    uplink_start(&uplink,
                 &(Network){wifi_join, wifi_is_joined, wifi_leave, broker_connect,
                            broker_is_connected, broker_publish, broker_disconnect, now_ms});
    for (;;) {
        Credentials credentials;
        Reading reading = sampler_await();
        if (xQueueReceive(new_credentials, &credentials, 0))
            uplink_configure(&uplink, &credentials);
        else
            uplink_step(&uplink, &reading);
        xQueueOverwrite(link_status, &uplink.status);
    }
}

static void configure_uplink(const Credentials *credentials)
{
    xQueueOverwrite(new_credentials, credentials);
}

static void start_sensor(const Mounting *stored)
{
    sampler_start((SamplerPlace){CONFIG_CAMBER_PIN_SDA, CONFIG_CAMBER_PIN_SCL, .core = 1}, stored);
}

/* Through stdout, whose driver drops what no terminal takes rather than wait for one. */
static void print(const char *text)
{
    fputs(text, stdout);
    fflush(stdout);
}

static void open_serial(void)
{
    ESP_ERROR_CHECK(usb_serial_jtag_driver_install(&(usb_serial_jtag_driver_config_t){
        .tx_buffer_size = SERIAL_BUFFER_BYTES, .rx_buffer_size = SERIAL_BUFFER_BYTES}));
    usb_serial_jtag_vfs_use_driver();
}

static void open_pins(void)
{
    ESP_ERROR_CHECK(gpio_config(&(gpio_config_t){
        .pin_bit_mask = BIT64(CONFIG_CAMBER_PIN_RED) | BIT64(CONFIG_CAMBER_PIN_GREEN) |
                        BIT64(CONFIG_CAMBER_PIN_BLUE),
        .mode = GPIO_MODE_OUTPUT_OD, /* Green is also B1, which people ground to flash the board */
    }));
    ESP_ERROR_CHECK(gpio_config(&(gpio_config_t){.pin_bit_mask = BIT64(CONFIG_CAMBER_PIN_BUTTON),
                                                 .mode = GPIO_MODE_INPUT,
                                                 .pull_up_en = GPIO_PULLUP_ENABLE}));
}

static void light(uint8_t colors)
{
    gpio_set_level(CONFIG_CAMBER_PIN_RED, !(colors & LED_RED));
    gpio_set_level(CONFIG_CAMBER_PIN_GREEN, !(colors & LED_GREEN));
    gpio_set_level(CONFIG_CAMBER_PIN_BLUE, !(colors & LED_BLUE));
}

void app_main(void)
{
    static Skateboard board;
    new_credentials = xQueueCreate(1, sizeof(Credentials));
    link_status = xQueueCreate(1, sizeof(UplinkStatus));
    ESP_ERROR_CHECK(new_credentials && link_status ? ESP_OK : ESP_ERR_NO_MEM);
    open_serial();
    open_pins();
    skateboard_start(&board, &(SkateboardHardware){flash_open(), print, start_sensor,
                                                   sampler_calibrate, configure_uplink});
    BaseType_t made = xTaskCreatePinnedToCore(publish_for_ever, "publisher", PUBLISHER_STACK_BYTES,
                                              NULL, PUBLISHER_PRIORITY, NULL, 0);
    ESP_ERROR_CHECK(made == pdPASS ? ESP_OK : ESP_ERR_NO_MEM);

    UplinkStatus link = {0};
    for (;;) {
        uint8_t typed[64];
        int count = usb_serial_jtag_read_bytes(typed, sizeof typed, 0);
        for (int i = 0; i < count; i++)
            skateboard_type(&board, typed[i]);
        Reading reading = sampler_newest();
        xQueuePeek(link_status, &link, 0);
        light(skateboard_step(&board, &reading, link, !gpio_get_level(CONFIG_CAMBER_PIN_BUTTON),
                              now_ms()));
        vTaskDelay(pdMS_TO_TICKS(STEP_MS));
    }
}
