#include "tilt/mpu6050.h"

enum {
    FIRST_ADDRESS = 0x68,
    SECOND_ADDRESS = 0x69,
    GENUINE = 0x68,

    SMPLRT_DIV = 0x19,
    CONFIG = 0x1A,
    GYRO_CONFIG = 0x1B,
    ACCEL_CONFIG = 0x1C,
    ACCEL_CONFIG_2 = 0x1D,
    ACCEL_XOUT_H = 0x3B,
    PWR_MGMT_1 = 0x6B,
    WHO_AM_I = 0x75,

    /* The chip samples at 1 kHz, so that each reading is fresh, behind a 42 Hz filter, so that
     * reading it at 200 Hz does not turn a rattle into a lean. */
    RATE_1_KHZ = 0,
    LOW_PASS_42_HZ = 3,
    RANGE_2000_DPS = 3 << 3, /* A flick of the deck passes 1,000 degrees a second. */
    RANGE_8_G = 2 << 3,

    SEARCH_PAUSE_MS = 50,
    MOST_FAILURES = 8, /* In a row, before the sensor counts as lost */
};

#define GYRO_COUNT (DEGREE / 16.4f)
#define ACCEL_COUNT (STANDARD_GRAVITY / 4096)

static const struct {
    uint8_t reg, value, wait_ms;
    bool substitutes_only;
} settings[] = {
    {PWR_MGMT_1, 0x80, 100, false}, /* Reset */
    {PWR_MGMT_1, 0x01, 0, false},   /* Awake, and clocked by the gyro's PLL */
    {SMPLRT_DIV, RATE_1_KHZ, 0, false},
    {CONFIG, LOW_PASS_42_HZ, 0, false},
    {ACCEL_CONFIG_2, LOW_PASS_42_HZ, 0, true},
    {GYRO_CONFIG, RANGE_2000_DPS, 0, false},
    {ACCEL_CONFIG, RANGE_8_G, 50, false}, /* The gyro and the filters settle. */
};

static bool is_known(uint8_t identity)
{
    /* The MPU6500, MPU9250, MPU9255 and ICM-20689 are all sold on MPU6050 modules. */
    return identity == GENUINE || identity == 0x70 || identity == 0x71 || identity == 0x73 ||
           identity == 0x98;
}

static int steps_in(int milliseconds)
{
    return milliseconds * TILT_RATE_HZ / 1000;
}

static bool read_registers(const Mpu6050 *sensor, uint8_t reg, uint8_t *bytes, size_t count)
{
    return sensor->bus.read(sensor->bus.context, sensor->address, reg, bytes, count);
}

static void enter(Mpu6050 *sensor, Mpu6050Phase phase)
{
    if (sensor->phase == MPU6050_RUNNING)
        sensor->restarts++;
    if (phase == MPU6050_SEARCHING)
        sensor->address = FIRST_ADDRESS;
    sensor->phase = phase;
    sensor->failures = sensor->settings_sent = 0;
}

/* One failure is a glitch; two may be a device that holds the bus. */
static void note_failure(Mpu6050 *sensor)
{
    sensor->bus_errors++;
    if (++sensor->failures >= MOST_FAILURES)
        enter(sensor, MPU6050_SEARCHING);
    else if (sensor->failures >= 2)
        sensor->bus.clear(sensor->bus.context);
}

/* Writes nothing, because a clock chip may live at the first address. */
static void search(Mpu6050 *sensor)
{
    bool first = sensor->address == FIRST_ADDRESS;
    if (first)
        sensor->bus.clear(sensor->bus.context); /* A reset in mid-read leaves SDA low. */
    uint8_t identity = 0;
    if (read_registers(sensor, WHO_AM_I, &identity, 1)) {
        sensor->identity = identity;
        sensor->failures = 0;
        if (is_known(identity)) {
            enter(sensor, MPU6050_CONFIGURING);
            return;
        }
    } else if (sensor->failures++ > 0) {
        sensor->identity = 0; /* Silence at both addresses */
        sensor->failures = 1;
    }
    sensor->address = first ? SECOND_ADDRESS : FIRST_ADDRESS;
    sensor->wait_steps = first ? 0 : steps_in(SEARCH_PAUSE_MS);
}

static void configure(Mpu6050 *sensor)
{
    if (settings[sensor->settings_sent].substitutes_only && sensor->identity == GENUINE)
        sensor->settings_sent++;
    int next = sensor->settings_sent;
    if (!sensor->bus.write(sensor->bus.context, sensor->address, settings[next].reg,
                           settings[next].value)) {
        note_failure(sensor);
        return;
    }
    sensor->failures = 0;
    sensor->wait_steps = steps_in(settings[next].wait_ms);
    if (++sensor->settings_sent == COUNT_OF(settings))
        enter(sensor, MPU6050_RUNNING);
}

static float decode_one(const uint8_t *bytes)
{
    return (float)((bytes[0] << 8 | bytes[1]) - (bytes[0] & 0x80) * 0x200);
}

static Vec3 decode_three(const uint8_t *bytes, float unit)
{
    return vec3_scale(vec3(decode_one(bytes), decode_one(bytes + 2), decode_one(bytes + 4)), unit);
}

/* The set-up is read back after every sample. A brown-out resets it, and some substitutes then go
 * on measuring, at an eighth of the range. */
static bool sample(Mpu6050 *sensor, Motion *motion)
{
    uint8_t burst[14];
    uint8_t set_up[4];
    if (!read_registers(sensor, ACCEL_XOUT_H, burst, sizeof burst) ||
        !read_registers(sensor, SMPLRT_DIV, set_up, sizeof set_up)) {
        note_failure(sensor);
        return false;
    }
    if (set_up[0] != RATE_1_KHZ || set_up[1] != LOW_PASS_42_HZ || set_up[2] != RANGE_2000_DPS ||
        set_up[3] != RANGE_8_G) {
        enter(sensor, MPU6050_SEARCHING);
        return false;
    }
    sensor->failures = 0;
    motion->accel = decode_three(burst, ACCEL_COUNT);
    motion->gyro = decode_three(burst + 8, GYRO_COUNT); /* After the temperature */
    return true;
}

void mpu6050_start(Mpu6050 *sensor, const I2cBus *bus)
{
    *sensor = (Mpu6050){.bus = *bus, .phase = MPU6050_SEARCHING, .address = FIRST_ADDRESS};
}

bool mpu6050_step(Mpu6050 *sensor, Motion *motion)
{
    if (sensor->wait_steps > 0)
        sensor->wait_steps--;
    else if (sensor->phase == MPU6050_SEARCHING)
        search(sensor);
    else if (sensor->phase == MPU6050_CONFIGURING)
        configure(sensor);
    else
        return sample(sensor, motion);
    return false;
}
