#include "tests/device/rig.h"

#include <stdio.h>
#include <string.h>

#include "tests/support/test.h"

Rig rig;

static void send_bytes(void *driver, BusTransfer kind, const void *bytes, size_t length)
{
    assert_int_equal(kind == BUS_TWO_LINES, rig.wiring == WIRING_TWO_LINES);
    rig.two_line_transfers += kind == BUS_TWO_LINES;
    rig.panel_bus.send(driver, kind, bytes, length);
}

static void end_frame(void *driver)
{
    rig.now_us += rig.frame_us ? rig.frame_us(rig.frames) : 10000;
    rig.frames++;
    rig.panel_bus.end_frame(driver);
}

static void wire(void *driver, Wiring wiring)
{
    (void)driver;
    assert_int_equal(rig.panel.queued, 0);
    rig.wiring = wiring;
}

/* What a faulty stream did to the chip before a reset is no fault of the firmware's. */
static void reset(void *driver)
{
    (void)driver;
    if (rig.faults)
        rig.panel.chip.error = NULL;
    ili9341_reset(&rig.panel.chip);
}

static void read_answer(void *driver, uint8_t command, uint8_t *answer, size_t length)
{
    assert_int_equal(rig.wiring, WIRING_READING);
    assert_int_equal(((uintptr_t)answer | length) % 4, 0);
    assert_false(rig.lit);
    ili9341_bus_read(driver, command, answer, length);
}

static void light(void *driver, bool on)
{
    (void)driver;
    rig.lit = on;
}

static int await_tick(void)
{
    for (int step = rig.ticks * TILT_RATE_HZ / TICKS_PER_SECOND;
         step < (rig.ticks + rig.ticks_a_frame) * TILT_RATE_HZ / TICKS_PER_SECOND; step++) {
        float lean = approach(rig.sensor.lean_deg, rig.lean_deg, 0.5f);
        rig.sensor.unplugged = !rig.has_sensor;
        mpu6050_model_lean(&rig.sensor, lean, TILT_PERIOD_US);
        sensor_sample(&rig.tilt, rig.calibration_wanted, &rig.reading);
        rig.calibration_wanted = false;
    }
    rig.ticks += rig.ticks_a_frame;
    return rig.ticks_a_frame;
}

static uint32_t now_us(void)
{
    return rig.now_us;
}

static uint8_t take_keys(void)
{
    return rig.owner ? rig.owner(rig.ticks) : rig.keys;
}

static void start_sensor(const Mounting *stored)
{
    I2cBus bus = mpu6050_model_bus(&rig.sensor);
    tilt_start(&rig.tilt, &bus, stored);
}

static Reading read_sensor(void)
{
    return rig.reading;
}

static void calibrate(void)
{
    rig.calibration_wanted = true;
}

static void log_line(const char *subject, const char *text)
{
    size_t length = strlen(rig.log);
    snprintf(rig.log + length, sizeof rig.log - length, "%s: %s\n", subject, text);
}

int rig_build(void **state)
{
    (void)state;
    memset(&rig, 0, sizeof rig);
    rig.ticks_a_frame = 1;
    mpu6050_model_start(&rig.sensor, 1);
    return 0;
}

void rig_power_on(void)
{
    memset(&rig.cabinet, 0, sizeof rig.cabinet);
    mpu6050_model_brown_out(&rig.sensor);
    rig.reading = (Reading){0};
    rig.ticks = rig.frames = rig.two_line_transfers = 0;
    rig.log[0] = '\0';
    rig.panel_bus = ili9341_bus_start(&rig.panel, NULL);
    rig.panel.faults = rig.faults;
    Bus bus = {send_bytes, rig.panel_bus.reclaim, rig.panel_bus.sleep, end_frame, &rig.panel};
    cabinet_start(&rig.cabinet, &(CabinetHardware){
                                    .display = {bus, {0}, wire, reset, read_answer, light},
                                    .flash = fake_flash(&rig.flash),
                                    .after_crash = rig.after_crash,
                                    .await_tick = await_tick,
                                    .now_us = now_us,
                                    .take_keys = take_keys,
                                    .start_sensor = start_sensor,
                                    .read_sensor = read_sensor,
                                    .calibrate = calibrate,
                                    .log = log_line,
                                });
}

void rig_run(int frames)
{
    for (int i = 0; i < frames; i++)
        cabinet_step(&rig.cabinet);
}

static void tap(uint8_t key)
{
    rig.keys = key;
    rig_run(1);
    rig.keys = 0;
    rig_run(1);
}

void rig_choose(int item)
{
    for (int taps = 0; rig.cabinet.console.arcade.cursor != item; taps++) {
        assert_true(taps < 12);
        tap(APP_KEY_LEFT);
    }
    tap(APP_KEY_RIGHT);
}

void rig_assert_picture(void)
{
    static Rgb565 wanted[ILI9341_PIXELS], shown[ILI9341_PIXELS];
    gfx_paint(&rig.cabinet.console.list, &(Band){wanted, PANEL_WIDTH, 0, PANEL_HEIGHT});
    ili9341_picture(&rig.panel.chip, shown);
    if (rig.panel.chip.error)
        fail_msg("%s", rig.panel.chip.error);
    assert_true(rig.lit);
    assert_int_equal(rig.cabinet.console.list.overflows, 0);
    assert_true(memcmp(shown, wanted, sizeof wanted) == 0);
}
