#include "camber/sampler.h"

#include <stdatomic.h>

#include "driver/gpio.h"
#include "driver/i2c_master.h"
#include "esp_log.h"
#include "esp_rom_gpio.h"
#include "esp_rom_sys.h"
#include "esp_task_wdt.h"
#include "esp_timer.h"
#include "freertos/FreeRTOS.h"
#include "freertos/queue.h"
#include "freertos/semphr.h"
#include "freertos/task.h"
#include "soc/gpio_sig_map.h"

#include "tasks.h"

enum {
    I2C_HZ = 400000,
    I2C_TIMEOUT_MS = 4, /* A burst takes 0.4 ms. The driver rounds this down to whole ticks. */
    FREEING_PULSES = 9, /* A byte and its acknowledgement */
    HALF_PULSE_US = 10, /* Time for a line to rise on the internal pull-up alone */
    FIRST_ADDRESS = 0x68,
    STACK_BYTES = 3584,
    PRIORITY = 20, /* Above lwIP and MQTT; below the timer task and the Wi-Fi driver */
};

static gpio_num_t sda, scl;
static i2c_master_bus_handle_t bus;
static i2c_master_dev_handle_t devices[2]; /* With AD0 low, and high */
static Tilt tilt;
static QueueHandle_t mailbox;
static SemaphoreHandle_t fresh;
static atomic_bool calibration_wanted;

static bool write_register(void *context, uint8_t address, uint8_t reg, uint8_t value)
{
    (void)context;
    uint8_t bytes[] = {reg, value};
    return i2c_master_transmit(devices[address & 1], bytes, sizeof bytes, I2C_TIMEOUT_MS) == ESP_OK;
}

static bool read_registers(void *context, uint8_t address, uint8_t reg, uint8_t *bytes,
                           size_t count)
{
    (void)context;
    return i2c_master_transmit_receive(devices[address & 1], &reg, 1, bytes, count,
                                       I2C_TIMEOUT_MS) == ESP_OK;
}

static void pulse_low(gpio_num_t pin)
{
    gpio_set_level(pin, 0);
    esp_rom_delay_us(HALF_PULSE_US);
    gpio_set_level(pin, 1);
    esp_rom_delay_us(HALF_PULSE_US);
}

/* A sensor that was cut off in mid-byte holds SDA low until it is clocked on. On the ESP32-S3 the
 * driver starts those pulses, but resets the controller without waiting for them. */
static void free_sda(void)
{
    gpio_set_direction(sda, GPIO_MODE_INPUT_OUTPUT_OD); /* Takes the pin from the controller */
    gpio_set_direction(scl, GPIO_MODE_INPUT_OUTPUT_OD);
    for (int i = 0; i < FREEING_PULSES && !gpio_get_level(sda); i++)
        pulse_low(scl);
    pulse_low(sda); /* A start and a stop */
    esp_rom_gpio_connect_out_signal(sda, I2CEXT0_SDA_OUT_IDX, false, false);
    esp_rom_gpio_connect_out_signal(scl, I2CEXT0_SCL_OUT_IDX, false, false);
}

/* If this fails, so does the next transfer, and the sensor's driver asks again. */
static void clear_bus(void *context)
{
    (void)context;
    i2c_master_bus_reset(bus);
    esp_rom_delay_us(HALF_PULSE_US);
    if (!gpio_get_level(sda))
        free_sda();
}

static void open_bus(void)
{
    /* The search for a sensor that is not fitted would log every NACK. */
    esp_log_level_set("i2c.master", ESP_LOG_NONE);
    i2c_master_bus_config_t config = {
        .i2c_port = I2C_NUM_0,
        .sda_io_num = sda,
        .scl_io_num = scl,
        .clk_source = I2C_CLK_SRC_DEFAULT,
        .glitch_ignore_cnt = 7,
        .flags.enable_internal_pullup = true, /* For when no module brings its own */
    };
    ESP_ERROR_CHECK(i2c_new_master_bus(&config, &bus));
    for (int i = 0; i < COUNT_OF(devices); i++) {
        i2c_device_config_t device = {.device_address = (uint16_t)(FIRST_ADDRESS + i),
                                      .scl_speed_hz = I2C_HZ};
        ESP_ERROR_CHECK(i2c_master_bus_add_device(bus, &device, &devices[i]));
    }
}

static void sample_for_ever(void *unused)
{
    (void)unused;
    open_bus(); /* Here, so that its interrupt runs on this task's core. */
    ESP_ERROR_CHECK(esp_task_wdt_add(NULL));
    Reading reading = {0};
    for (;;) {
        ulTaskNotifyTake(pdTRUE, portMAX_DELAY);
        int64_t start_us = esp_timer_get_time();
        sensor_sample(&tilt, atomic_exchange(&calibration_wanted, false), &reading);
        xQueueOverwrite(mailbox, &reading);
        xSemaphoreGive(fresh);
        esp_task_wdt_reset();
        /* The I2C driver spins while a shorted bus times out. Lesser tasks must still run. */
        if (esp_timer_get_time() - start_us > TILT_PERIOD_US)
            vTaskDelay(pdMS_TO_TICKS(TILT_PERIOD_US / 1000));
    }
}

void sampler_start(SamplerPlace place, const Mounting *stored)
{
    if (configTICK_RATE_HZ < 1000) {
        ESP_LOGE("camber", "the I2C time-out needs CONFIG_FREERTOS_HZ=1000");
        ESP_ERROR_CHECK(ESP_ERR_NOT_SUPPORTED);
    }
    sda = place.sda_pin;
    scl = place.scl_pin;
    tilt_start(&tilt, &(I2cBus){NULL, write_register, read_registers, clear_bus}, stored);
    mailbox = xQueueCreate(1, sizeof(Reading));
    fresh = xSemaphoreCreateBinary();
    ESP_ERROR_CHECK(mailbox && fresh ? ESP_OK : ESP_ERR_NO_MEM);
    camber_wake_every(
        camber_start_task(sample_for_ever, "sampler", STACK_BYTES, PRIORITY, place.core),
        TILT_PERIOD_US);
}

Reading sampler_newest(void)
{
    Reading reading = {0};
    xQueuePeek(mailbox, &reading, 0);
    return reading;
}

Reading sampler_await(void)
{
    xSemaphoreTake(fresh, portMAX_DELAY);
    return sampler_newest();
}

void sampler_calibrate(void)
{
    atomic_store(&calibration_wanted, true);
}
