/* Tasks, timers and memory for platforms/console, which decides everything.
 *
 *     core 1: the game, and above it the sound      core 0: the painter, the keys and the sensor
 */
#include "camber/console.h"

#include "bootloader_random.h"
#include "esp_heap_caps.h"
#include "esp_log.h"
#include "esp_random.h"
#include "esp_system.h"
#include "esp_task_wdt.h"
#include "esp_timer.h"
#include "freertos/FreeRTOS.h"
#include "freertos/semphr.h"

#include "audio.h"
#include "camber/flash.h"
#include "camber/sampler.h"
#include "keys.h"
#include "platforms/console/console.h"
#include "tasks.h"

enum { PAINTER_CORE = 0, GAME_CORE = 1, PRIORITY = 5, WATCHDOG_MS = 5000 };

static const App *game;
static ConsoleBoard wiring;

static struct {
    TaskHandle_t task;
    SemaphoreHandle_t done;
    void (*job)(void *argument);
    void *argument;
} painter;

static void work_for_ever(void *unused)
{
    (void)unused;
    for (;;) {
        ulTaskNotifyTake(pdTRUE, portMAX_DELAY);
        painter.job(painter.argument);
        xSemaphoreGive(painter.done);
    }
}

static void start_job(void *context, void (*job)(void *argument), void *argument)
{
    (void)context;
    painter.job = job;
    painter.argument = argument;
    xTaskNotifyGive(painter.task);
}

/* A painter that hangs holds the game here, so one watchdog serves both. */
static void await_job(void *context)
{
    (void)context;
    xSemaphoreTake(painter.done, portMAX_DELAY);
    esp_task_wdt_reset();
}

static Worker start_painter(void)
{
    static StaticSemaphore_t memory;
    painter.done = xSemaphoreCreateBinaryStatic(&memory);
    painter.task = camber_start_task(work_for_ever, "painter", CONSOLE_PAINTER_STACK_BYTES,
                                     PRIORITY, PAINTER_CORE);
    return (Worker){NULL, start_job, await_job};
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
    if (wiring.sensor.fitted)
        sampler_start((SamplerPlace){wiring.sensor.sda, wiring.sensor.scl, PAINTER_CORE}, stored);
}

static Reading read_sensor(void)
{
    return wiring.sensor.fitted ? sampler_newest() : (Reading){0};
}

static void log_line(const char *subject, const char *text)
{
    ESP_LOGI("camber", "%s: %s", subject, text);
}

/* With the radio off, the generator needs the converter's noise. On the ESP32 that borrows I2S, so
 * it comes before the speaker. */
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

/* The speaker's pins are outputs that are on by default, so they yield to any other use. */
static bool speaker_pins_are_free(void)
{
    const SpiPanelPins *panel = &wiring.panel_pins;
    const SpeakerPins *speaker = &wiring.speaker;
    const int taken[] = {panel->sck,        panel->mosi,         panel->miso,
                         panel->cs,         panel->dc,           panel->reset,
                         panel->backlight,  wiring.buttons.left, wiring.buttons.right,
                         wiring.sensor.sda, wiring.sensor.scl,   wiring.touch.sck,
                         wiring.touch.mosi, wiring.touch.miso,   wiring.touch.cs};
    for (int i = 0; i < COUNT_OF(taken); i++) {
        bool is_clock = taken[i] == speaker->bit_clock || taken[i] == speaker->word_clock;
        if (taken[i] > 0 &&
            (taken[i] == speaker->data || (speaker->kind == SPEAKER_I2S && is_clock)))
            return false;
    }
    return true;
}

static bool has_sound(void)
{
    if (wiring.speaker.kind == SPEAKER_NONE || !game->mix)
        return false;
    if (speaker_pins_are_free() && console_can_play(game))
        return true;
    log_line("sound", console_can_play(game) ? "off, since another part has one of its pins"
                                             : "off, since the app's needs too much RAM");
    return false;
}

/* The largest first, since the ESP32's heap is in pieces. */
static ConsoleMemory allocate_memory(void)
{
    ConsoleMemory memory = {0};
    memory.panel = camber_allocate(panel_size(wiring.panel), "the panel's buffers");
    memory.lists = camber_allocate(CONSOLE_LIST_BYTES, "the draw lists");
    memory.state = camber_allocate(game->state_size, "the app's state");
    if (has_sound())
        memory.sound = camber_allocate(game->sound_size, "the app's sound");
    return memory;
}

static void play_for_ever(void *unused)
{
    (void)unused;
    static Console console;
    static ConsoleHardware hardware;
    hardware = (ConsoleHardware){
        .memory = allocate_memory(),
        .app_options = wiring.app_options,
        .display = spi_panel_driver(&wiring.panel_pins),
        .panel = wiring.panel,
        .painter = start_painter(),
        .speaker_lock = camber_audio_lock(),
        .flash = flash_open(),
        .seed = random_seed(),
        .after_crash = after_crash(),
        .touch = wiring.touch.fitted,
        .await_tick = await_tick,
        .now_us = now_us,
        .sleep_us = camber_sleep_us,
        .take_keys = camber_keys_take,
        .start_sensor = start_sensor,
        .read_sensor = read_sensor,
        .calibrate = sampler_calibrate,
        .log = log_line,
    };
    camber_keys_start(wiring.buttons, wiring.touch);
    camber_wake_every(xTaskGetCurrentTaskHandle(), 1000000 / APP_TICKS_PER_SECOND);
    ESP_ERROR_CHECK(esp_task_wdt_add(NULL));
    console_start(&console, game, &hardware);
    if (hardware.memory.sound)
        camber_audio_start(&console.speaker, wiring.speaker, GAME_CORE);
    ESP_LOGI("camber", "heap: %zu bytes free", heap_caps_get_free_size(MALLOC_CAP_DMA));
    for (;;)
        console_step(&console);
}

void console_run(const App *app, const ConsoleBoard *board)
{
    if (panel_area(board->panel).width == 0) {
        log_line("panel", "the controller has no such area, or its width is no multiple of 4");
        return;
    }
    game = app;
    wiring = *board;
    /* A benchmark leaves neither core any idle time, so the watchdog watches our tasks instead. */
    ESP_ERROR_CHECK(esp_task_wdt_reconfigure(
        &(esp_task_wdt_config_t){.timeout_ms = WATCHDOG_MS, .trigger_panic = true}));
    camber_start_task(play_for_ever, "game", CONSOLE_GAME_STACK_BYTES, PRIORITY, GAME_CORE);
}
