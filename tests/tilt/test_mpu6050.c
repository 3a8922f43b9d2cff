/* The driver against the register-level model. */
#include <math.h>

#include "sim/mpu6050.h"
#include "tests/support/test.h"

typedef struct {
    Mpu6050Model model;
    Mpu6050 driver;
    Motion reading;
} Bench;

static const Motion moving = {.gyro = {1, -2, 30}, .accel = {-70, 0.5f, 9}};

static void start(Bench *bench)
{
    mpu6050_model_start(&bench->model, 1);
    bench->model.offset = (Motion){0};
    bench->model.gyro_gain = vec3(1, 1, 1);
    bench->model.noise = 0;
    I2cBus bus = mpu6050_model_bus(&bench->model);
    mpu6050_start(&bench->driver, &bus);
}

/* Every sample that the driver gives must be right, whatever has happened to the chip. */
static bool step(Bench *bench)
{
    mpu6050_model_run(&bench->model, moving, TILT_PERIOD_US);
    if (!mpu6050_step(&bench->driver, &bench->reading))
        return false;
    assert_true(vec3_length(vec3_sub(bench->reading.gyro, moving.gyro)) < 0.002f);
    assert_true(vec3_length(vec3_sub(bench->reading.accel, moving.accel)) < 0.004f);
    return true;
}

static int milliseconds_to_a_sample(Bench *bench)
{
    int milliseconds = 0;
    while (!step(bench) && milliseconds < 2000)
        milliseconds += TILT_PERIOD_US / 1000;
    return milliseconds;
}

static void the_model_starts_asleep_and_gives_zeros(void **state)
{
    (void)state;
    Bench bench;
    start(&bench);
    I2cBus bus = bench.driver.bus;
    uint8_t registers[0x76];
    assert_false(bus.read(bus.context, 0x68, 0, registers, 1));
    mpu6050_model_run(&bench.model, moving, 200000);
    assert_false(bus.read(bus.context, 0x69, 0, registers, 1));
    assert_true(bus.read(bus.context, 0x68, 0, registers, sizeof registers));
    for (int i = 0; i < COUNT_OF(registers); i++)
        assert_int_equal(registers[i], i == 0x6B ? 0x40 : i == 0x75 ? 0x68 : 0);
}

static void the_model_has_the_data_sheets_noise(void **state)
{
    (void)state;
    Bench bench;
    start(&bench);
    bench.model.noise = 1;
    double sum = 0;
    int count = 0;
    while (count < 2000) {
        mpu6050_model_lean(&bench.model, 0, TILT_PERIOD_US);
        if (mpu6050_step(&bench.driver, &bench.reading)) {
            sum += pow(bench.reading.accel.x / STANDARD_GRAVITY, 2);
            count++;
        }
    }
    assert_true(fabs(sqrt(sum / count) / (400e-6 * sqrt(44)) - 1) < 0.2);
}

static void every_known_chip_is_found_at_either_address(void **state)
{
    (void)state;
    const uint8_t identities[] = {0x68, 0x70, 0x71, 0x73, 0x98};
    for (int i = 0; i < 2 * COUNT_OF(identities); i++) {
        Bench bench;
        start(&bench);
        bench.model.identity = identities[i / 2];
        bench.model.address = (uint8_t)(0x68 + i % 2);
        assert_in_range(milliseconds_to_a_sample(&bench), 200, 400);
        assert_int_equal(bench.driver.address, bench.model.address);
        assert_int_equal(bench.driver.identity, bench.model.identity);
        assert_int_equal(bench.driver.bus_errors, 0);
        assert_int_equal(bench.model.registers[0x6B], 1);
        assert_int_equal(bench.model.registers[0x1D], i < 2 ? 0 : 3);
    }
}

static void an_unknown_chip_is_named_and_left_alone(void **state)
{
    (void)state;
    Bench bench;
    start(&bench);
    bench.model.identity = 0x42;
    assert_int_equal(milliseconds_to_a_sample(&bench), 2000);
    assert_int_equal(bench.driver.identity, 0x42);
    assert_int_equal(bench.model.registers[0x6B], 0x40);
    bench.model.unplugged = true;
    assert_int_equal(milliseconds_to_a_sample(&bench), 2000);
    assert_int_equal(bench.driver.identity, 0);
}

static void a_nack_or_a_stuck_bus_costs_no_restart(void **state)
{
    (void)state;
    Bench bench;
    start(&bench);
    bench.model.bus_stuck = true;
    assert_in_range(milliseconds_to_a_sample(&bench), 200, 400);
    bench.model.nacks = 1;
    assert_int_equal(milliseconds_to_a_sample(&bench), 5);
    bench.model.bus_stuck = true;
    assert_int_equal(milliseconds_to_a_sample(&bench), 10);
    assert_int_equal(bench.driver.bus_errors, 3);
    assert_int_equal(bench.driver.restarts, 0);
}

static void a_brown_out_is_mended_before_a_game_would_pause(void **state)
{
    (void)state;
    const uint8_t identities[] = {0x68, 0x70}; /* The second wakes by itself. */
    for (int i = 0; i < COUNT_OF(identities); i++) {
        Bench bench;
        start(&bench);
        bench.model.identity = identities[i];
        milliseconds_to_a_sample(&bench);
        mpu6050_model_brown_out(&bench.model);
        assert_in_range(milliseconds_to_a_sample(&bench), 150, 220);
        assert_int_equal(bench.driver.restarts, 1);
    }
}

static void it_recovers_from_any_run_of_faults(void **state)
{
    (void)state;
    Random random = {7};
    Bench bench;
    start(&bench);
    for (int round = 0; round < 200; round++) {
        for (int i = random_int(&random, 1, 100); i > 0; i--) {
            int fault = random_int(&random, 0, 60);
            if (fault == 0)
                bench.model.nacks = random_int(&random, 1, 12);
            else if (fault == 1)
                bench.model.bus_stuck = true;
            else if (fault == 2)
                bench.model.unplugged = !bench.model.unplugged;
            else if (fault == 3)
                mpu6050_model_brown_out(&bench.model);
            step(&bench);
        }
        bench.model.unplugged = false;
        assert_in_range(milliseconds_to_a_sample(&bench), 0, 1000);
    }
    assert_true(bench.driver.restarts > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_model_starts_asleep_and_gives_zeros),
        cmocka_unit_test(the_model_has_the_data_sheets_noise),
        cmocka_unit_test(every_known_chip_is_found_at_either_address),
        cmocka_unit_test(an_unknown_chip_is_named_and_left_alone),
        cmocka_unit_test(a_nack_or_a_stuck_bus_costs_no_restart),
        cmocka_unit_test(a_brown_out_is_mended_before_a_game_would_pause),
        cmocka_unit_test(it_recovers_from_any_run_of_faults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
