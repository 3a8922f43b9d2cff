#include "keys.h"

#include "driver/gpio.h"
#include "esp_timer.h"
#include "freertos/FreeRTOS.h"

#include "board/buttons.h"
#include "controls.h"

enum { SAMPLE_PERIOD_US = 1000 };

static Buttons buttons;
static portMUX_TYPE lock = portMUX_INITIALIZER_UNLOCKED;

static void sample(void *unused)
{
    (void)unused;
    uint8_t closed = (gpio_get_level(CONFIG_CAMBER_PIN_LEFT) ? 0 : APP_KEY_LEFT) |
                     (gpio_get_level(CONFIG_CAMBER_PIN_RIGHT) ? 0 : APP_KEY_RIGHT);
    portENTER_CRITICAL(&lock);
    buttons_sample(&buttons, closed);
    portEXIT_CRITICAL(&lock);
}

void keys_start(void)
{
    ESP_ERROR_CHECK(gpio_config(&(gpio_config_t){
        .pin_bit_mask = BIT64(CONFIG_CAMBER_PIN_LEFT) | BIT64(CONFIG_CAMBER_PIN_RIGHT),
        .mode = GPIO_MODE_INPUT,
        .pull_up_en = GPIO_PULLUP_ENABLE,
    }));
    esp_timer_handle_t timer;
    ESP_ERROR_CHECK(esp_timer_create(
        &(esp_timer_create_args_t){.callback = sample, .skip_unhandled_events = true}, &timer));
    ESP_ERROR_CHECK(esp_timer_start_periodic(timer, SAMPLE_PERIOD_US));
}

uint8_t keys_take(void)
{
    portENTER_CRITICAL(&lock);
    uint8_t keys = buttons_take(&buttons);
    portEXIT_CRITICAL(&lock);
    return keys;
}
