#include "keys.h"

#include "driver/gpio.h"
#include "driver/spi_master.h"
#include "esp_timer.h"
#include "freertos/FreeRTOS.h"

#include "board/buttons.h"
#include "platforms/console/touch.h"

/* A touch takes 50 us to measure, and settles more slowly than a button. */
enum { SAMPLE_PERIOD_US = 1000, SAMPLES_A_TOUCH = 4, TOUCH_HZ = 2000000 };

static ButtonPins pins;
static spi_device_handle_t touch_screen;
static Buttons buttons, sides;
static portMUX_TYPE lock = portMUX_INITIALIZER_UNLOCKED;

static void debounce(Buttons *contacts, uint8_t closed)
{
    portENTER_CRITICAL(&lock);
    buttons_sample(contacts, closed);
    portEXIT_CRITICAL(&lock);
}

static uint8_t read_touch(void)
{
    uint8_t answer[TOUCH_EXCHANGE_BYTES];
    spi_transaction_t exchange = {
        .length = 8 * TOUCH_EXCHANGE_BYTES, .tx_buffer = touch_request, .rx_buffer = answer};
    return spi_device_polling_transmit(touch_screen, &exchange) == ESP_OK ? touch_keys(answer) : 0;
}

static void sample(void *unused)
{
    (void)unused;
    static unsigned count;
    if (pins.fitted)
        debounce(&buttons, (gpio_get_level(pins.left) ? 0 : APP_KEY_LEFT) |
                               (gpio_get_level(pins.right) ? 0 : APP_KEY_RIGHT));
    if (touch_screen && ++count % SAMPLES_A_TOUCH == 0)
        debounce(&sides, read_touch());
}

static void open_touch(TouchPins touch)
{
    spi_bus_config_t bus = {.sclk_io_num = touch.sck,
                            .mosi_io_num = touch.mosi,
                            .miso_io_num = touch.miso,
                            .quadwp_io_num = GPIO_NUM_NC,
                            .quadhd_io_num = GPIO_NUM_NC};
    spi_device_interface_config_t device = {
        .clock_speed_hz = TOUCH_HZ, .spics_io_num = touch.cs, .queue_size = 1};
    ESP_ERROR_CHECK(spi_bus_initialize(SPI3_HOST, &bus, SPI_DMA_DISABLED));
    ESP_ERROR_CHECK(spi_bus_add_device(SPI3_HOST, &device, &touch_screen));
}

void camber_keys_start(ButtonPins button_pins, TouchPins touch)
{
    pins = button_pins;
    if (pins.fitted)
        ESP_ERROR_CHECK(gpio_config(&(gpio_config_t){
            .pin_bit_mask = BIT64(pins.left) | BIT64(pins.right),
            .mode = GPIO_MODE_INPUT,
            .pull_up_en = GPIO_PULLUP_ENABLE,
        }));
    if (touch.fitted)
        open_touch(touch);
    esp_timer_handle_t timer;
    ESP_ERROR_CHECK(esp_timer_create(
        &(esp_timer_create_args_t){.callback = sample, .skip_unhandled_events = true}, &timer));
    ESP_ERROR_CHECK(esp_timer_start_periodic(timer, SAMPLE_PERIOD_US));
    /* So that a key held from power-on shows in the first call */
    vTaskDelay(pdMS_TO_TICKS(2 * BUTTONS_STEADY_SAMPLES * SAMPLES_A_TOUCH));
}

uint8_t camber_keys_take(void)
{
    portENTER_CRITICAL(&lock);
    uint8_t keys = buttons_take(&buttons) | buttons_take(&sides);
    portEXIT_CRITICAL(&lock);
    return keys;
}
