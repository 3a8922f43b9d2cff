#include "camber/spi_panel.h"

#include <stdlib.h>
#include <string.h>

#include "driver/gpio.h"
#include "driver/spi_master.h"
#include "esp_heap_caps.h"
#include "esp_random.h"

#include "tasks.h"

enum {
    USUAL_MHZ = 40,
    READING_HZ = 5000000,       /* The ILI9341 is rated for 6.67 MHz when it is read */
    RESET_PULSE_US = 10,        /* Its data sheet's least */
    TRANSFER_TIMEOUT_MS = 1000, /* The longest transfer takes a few milliseconds */
};

typedef struct {
    SpiPanelPins pins;
    spi_device_handle_t device;
    /* The driver holds a queued transaction until it is reclaimed, so they are used in turn. */
    spi_transaction_t queue[BUS_QUEUE_DEPTH];
    int next;
} SpiPanel;

/* A pin of -1 is not wired. */
static void open_output(gpio_num_t pin, bool level)
{
    if (pin == GPIO_NUM_NC)
        return;
    ESP_ERROR_CHECK(gpio_reset_pin(pin));
    ESP_ERROR_CHECK(gpio_set_level(pin, level));
    ESP_ERROR_CHECK(gpio_set_direction(pin, GPIO_MODE_OUTPUT));
}

static void set_output(gpio_num_t pin, bool level)
{
    if (pin != GPIO_NUM_NC)
        gpio_set_level(pin, level);
}

/* Between two wirings the driver pulls CS up, so the panel ignores what the other pins do. */
static void wire(void *driver, PanelWiring wiring)
{
    SpiPanel *spi = driver;
    if (spi->device) {
        spi_device_release_bus(spi->device);
        ESP_ERROR_CHECK(spi_bus_remove_device(spi->device));
        ESP_ERROR_CHECK(spi_bus_free(SPI2_HOST));
    }
    const int second_lines[] = {
        [PANEL_WIRING_TWO_LINES] = spi->pins.dc,
        [PANEL_WIRING_CLASSIC] = GPIO_NUM_NC,
        [PANEL_WIRING_READING] = spi->pins.miso,
    };
    bool two_lines = wiring == PANEL_WIRING_TWO_LINES;
    spi_bus_config_t bus = {
        .sclk_io_num = spi->pins.sck,
        .mosi_io_num = spi->pins.mosi,
        .miso_io_num = second_lines[wiring],
        .quadwp_io_num = GPIO_NUM_NC,
        .quadhd_io_num = GPIO_NUM_NC,
        .max_transfer_sz = BUS_MAX_BYTES,
        .flags = SPICOMMON_BUSFLAG_MASTER | (two_lines ? SPICOMMON_BUSFLAG_DUAL : 0),
    };
    spi_device_interface_config_t device = {
        .clock_speed_hz = wiring == PANEL_WIRING_READING ? READING_HZ : spi->pins.mhz * 1000000,
        .spics_io_num = spi->pins.cs,
        .queue_size = BUS_QUEUE_DEPTH,
        .flags = wiring == PANEL_WIRING_READING ? 0 : SPI_DEVICE_HALFDUPLEX | SPI_DEVICE_NO_DUMMY,
    };
    ESP_ERROR_CHECK(spi_bus_initialize(SPI2_HOST, &bus, SPI_DMA_CH_AUTO));
    ESP_ERROR_CHECK(spi_bus_add_device(SPI2_HOST, &device, &spi->device));
    /* Holding the bus makes each polled transfer cheaper, and lets a read keep CS low. */
    ESP_ERROR_CHECK(spi_device_acquire_bus(spi->device, portMAX_DELAY));
    if (!two_lines)
        open_output(spi->pins.dc, true);
    if (wiring == PANEL_WIRING_READING && bus.miso_io_num != GPIO_NUM_NC)
        ESP_ERROR_CHECK(gpio_pullup_en(bus.miso_io_num)); /* So that silence reads as all ones */
}

/* D/C never changes under a transfer: it is low only for a command, which finds the queue empty. */
static void send_bytes(void *driver, BusTransfer kind, const void *bytes, size_t length)
{
    SpiPanel *spi = driver;
    spi_transaction_t transaction = {.length = 8 * length, .tx_buffer = bytes};
    if (kind == BUS_TWO_LINES)
        transaction.flags = SPI_TRANS_MODE_DIO;
    else
        gpio_set_level(spi->pins.dc, kind != BUS_COMMAND);

    if (kind == BUS_COMMAND || kind == BUS_DATA) {
        if (length <= sizeof transaction.tx_data) {
            transaction.flags = SPI_TRANS_USE_TXDATA;
            memcpy(transaction.tx_data, bytes, length);
        }
        ESP_ERROR_CHECK(spi_device_polling_transmit(spi->device, &transaction));
        return;
    }
    spi->queue[spi->next] = transaction;
    ESP_ERROR_CHECK(spi_device_queue_trans(spi->device, &spi->queue[spi->next], 0));
    spi->next = (spi->next + 1) % BUS_QUEUE_DEPTH;
}

static void reclaim(void *driver)
{
    const SpiPanel *spi = driver;
    spi_transaction_t *done;
    ESP_ERROR_CHECK(
        spi_device_get_trans_result(spi->device, &done, pdMS_TO_TICKS(TRANSFER_TIMEOUT_MS)));
}

static void sleep_for(void *driver, uint32_t microseconds)
{
    (void)driver;
    camber_sleep_us(microseconds);
}

static void reset(void *driver)
{
    const SpiPanel *spi = driver;
    set_output(spi->pins.reset, false);
    camber_sleep_us(RESET_PULSE_US);
    set_output(spi->pins.reset, true);
}

/* DMA has fetched each byte to send before the one that replaces it has arrived. */
static void exchange(void *driver, uint8_t command, uint8_t *bytes, size_t length)
{
    const SpiPanel *spi = driver;
    spi_transaction_t asking = {.flags = SPI_TRANS_USE_TXDATA | SPI_TRANS_CS_KEEP_ACTIVE,
                                .length = 8,
                                .tx_data = {command}};
    spi_transaction_t hearing = {.length = 8 * length, .tx_buffer = bytes};
    hearing.rx_buffer = bytes;
    gpio_set_level(spi->pins.dc, false);
    ESP_ERROR_CHECK(spi_device_polling_transmit(spi->device, &asking));
    gpio_set_level(spi->pins.dc, true);
    ESP_ERROR_CHECK(spi_device_polling_transmit(spi->device, &hearing));
}

static void light(void *driver, bool on)
{
    set_output(((const SpiPanel *)driver)->pins.backlight, on);
}

PanelDriver spi_panel_driver(const SpiPanelPins *pins)
{
    static SpiPanel spi;
    spi.pins = *pins;
    spi.pins.mhz = pins->mhz ? pins->mhz : USUAL_MHZ;
    open_output(pins->backlight, false);
    open_output(pins->reset, true);
    return (PanelDriver){
        {send_bytes, reclaim, sleep_for, NULL, &spi}, wire, reset, exchange, light};
}

Panel *spi_panel_open(const SpiPanelPins *pins, PanelOptions options)
{
    Panel *panel = heap_caps_malloc(panel_size(options), MALLOC_CAP_DMA | MALLOC_CAP_INTERNAL);
    void *scratch = malloc(PANEL_TEST_BYTES);
    if (panel && scratch && panel_area(options).width > 0) {
        PanelDriver driver = spi_panel_driver(pins);
        PanelTestResult result =
            panel_test_two_lines(panel, &driver, options, esp_random(), scratch);
        options.path = result == PANEL_TEST_PASSED ? PANEL_TWO_LINES : PANEL_CLASSIC;
        panel_restart(panel, &driver, options);
    } else {
        free(panel);
        panel = NULL;
    }
    free(scratch);
    return panel;
}
