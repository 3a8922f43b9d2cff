/* The console: pins, timers and drivers for platforms/console/cabinet.h, which decides everything.
 */
#include "bootloader_random.h"
#include "esp_log.h"
#include "esp_random.h"
#include "esp_system.h"
#include "esp_task_wdt.h"
#include "esp_timer.h"
#include "freertos/FreeRTOS.h"
#include "freertos/task.h"

#include "board/flash.h"
#include "board/sampler.h"
#include "keys.h"
#include "lcd.h"
#include "platforms/console/cabinet.h"

static void wake(void *task)
{
    xTaskNotifyGive(task);
}

static void start_ticking(void)
{
    esp_timer_handle_t timer;
    ESP_ERROR_CHECK(esp_timer_create(
        &(esp_timer_create_args_t){.callback = wake, .arg = xTaskGetCurrentTaskHandle()}, &timer));
    ESP_ERROR_CHECK(esp_timer_start_periodic(timer, 1000000 / TICKS_PER_SECOND));
}

static int await_tick(void)
{
    esp_task_wdt_reset();
    return (int)ulTaskNotifyTake(pdTRUE, portMAX_DELAY);
}

static uint32_t now_us(void)
{
    return (uint32_t)esp_timer_get_time();
}

static void start_sensor(const Mounting *stored)
{
    sampler_start((SamplerPlace){CONFIG_CAMBER_PIN_SDA, CONFIG_CAMBER_PIN_SCL, .core = 0}, stored);
}

static void log_line(const char *subject, const char *text)
{
    ESP_LOGI("camber", "%s: %s", subject, text);
}

/* With the radio off, the generator needs the converter's noise. */
static uint32_t random_seed(void)
{
    bootloader_random_enable();
    uint32_t seed = esp_random();
    bootloader_random_disable();
    return seed;
}

static bool after_crash(void)
{
    esp_reset_reason_t reason = esp_reset_reason();
    return reason == ESP_RST_PANIC || reason == ESP_RST_INT_WDT || reason == ESP_RST_TASK_WDT;
}

void app_main(void)
{
    static Cabinet cabinet; /* Static data lies in internal RAM, which DMA can read. */
    CabinetHardware hardware = {
        .display = lcd_open(),
        .flash = flash_open(),
        .seed = random_seed(),
        .after_crash = after_crash(),
        .await_tick = await_tick,
        .now_us = now_us,
        .take_keys = keys_take,
        .start_sensor = start_sensor,
        .read_sensor = sampler_newest,
        .calibrate = sampler_calibrate,
        .log = log_line,
    };
    keys_start();
    start_ticking();
    ESP_ERROR_CHECK(esp_task_wdt_add(NULL));
    cabinet_start(&cabinet, &hardware);
    for (;;)
        cabinet_step(&cabinet);
}
