#include "bench/console/idle_hardware.h"

/* clang-format off */
/* NOLINTBEGIN(readability-non-const-parameter): the callbacks' types say what is const. */
static void bus_sleep(void *driver, uint32_t us) { (void)driver, (void)us; }
static void wire(void *driver, PanelWiring wiring) { (void)driver, (void)wiring; }
static void reset(void *driver) { (void)driver; }
static void light(void *driver, bool on) { (void)driver, (void)on; }
static void exchange(void *driver, uint8_t command, uint8_t *bytes, size_t length)
    { (void)driver, (void)command, (void)bytes, (void)length; }
static FlashResult read_flash(void *context, const char *key, uint8_t *bytes, size_t *size)
    { (void)context, (void)key, (void)bytes, (void)size; return FLASH_MISSING; }
static bool write_flash(void *context, const char *key, const uint8_t *bytes, size_t size)
    { (void)context, (void)key, (void)bytes, (void)size; return true; }
static bool take_lock(bool patient) { (void)patient; return true; }
static void give_lock(void) {}
static int await_tick(void) { return 1; }
static uint32_t now_us(void) { return 0; }
static void sleep_us(uint32_t us) { (void)us; }
static uint8_t take_keys(void) { return 0; }
static void start_sensor(const Mounting *stored) { (void)stored; }
static void log_line(const char *subject, const char *text) { (void)subject, (void)text; }
/* NOLINTEND(readability-non-const-parameter) */
/* clang-format on */

ConsoleHardware idle_hardware(void)
{
    return (ConsoleHardware){.display = {{.sleep = bus_sleep}, wire, reset, exchange, light},
                             .speaker_lock = {take_lock, give_lock},
                             .flash = {NULL, read_flash, write_flash},
                             .await_tick = await_tick,
                             .now_us = now_us,
                             .sleep_us = sleep_us,
                             .take_keys = take_keys,
                             .start_sensor = start_sensor,
                             .log = log_line};
}
